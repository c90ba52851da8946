import { execFileSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { expect, type Locator } from "@playwright/test";
import { expectAccessible, expectTouchable } from "./access";
import { test } from "./fixtures";
import { region } from "./lobby";
import { button, commitAll, PHONE, radio, settled, unit } from "./play";
import { JAR } from "./server";
import {
  cell,
  checked,
  exported,
  figures,
  importFile,
  nameField,
  save,
  share,
  toShipyard,
  upload,
  WASP,
} from "./shipyard";

test("a ship is designed, exported, imported and fought with", async ({ visit, server }, info) => {
  const page = await visit(`${server}#/design`);
  await page.getByLabel("Name", { exact: true }).fill("Long Argument");
  await button(page, "Add Class 3 battery").click();
  await radio(page, "3 (mass 5)").click();
  await button(page, "Guns in the bank: more").click();
  const dial = page.getByRole("slider", { name: "Firing arc" });
  await expect(dial).toHaveAttribute("aria-valuetext", "6, 1, 2");
  await dial.click({ position: { x: 220, y: 70 } });
  await expect(dial).toHaveAttribute("aria-valuetext", "1, 2, 3");

  await page
    .getByRole("listitem")
    .filter({ hasText: "Heavy railgun" })
    .dragTo(cell(page, "column 1, row 7"));
  await expect(cell(page, "Heavy railgun, at fault, column 1, row 7")).toBeVisible();
  await expect(button(page, "Test against a bot")).toBeDisabled();
  await expectAccessible(page);
  await button(page, "Add a magazine").click();
  await checked(page);
  await cell(page, "Helm").dragTo(cell(page, "column 3, row 7"));
  await expect(cell(page, "Helm, column 3, row 7")).toBeVisible();

  for (const _ of [1, 2]) await button(page, "Add Projector").click();
  await expect(page.locator(".yard-gauge")).toContainText("too heavy");
  await page.keyboard.press("Control+z");
  await expect(page.locator(".yard-gauge")).toContainText("mass to spare");
  await checked(page);
  await radio(page, "Damage").click();
  await expect(page.locator(".legend")).toContainText("Class 3 bank");
  await radio(page, "Astern").click();
  await expect(page.getByText("No gun bears this way.")).toBeVisible();
  await page.getByText("The figures").click();
  await expectAccessible(page);

  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("article")).toContainText("Long Argument");
  await expect(page.getByRole("banner")).toBeHidden();
  await page.emulateMedia({ media: "screen" });

  const file = await exported(page);
  const path = info.outputPath("ship.yaml");
  await writeFile(path, file);
  const sheet = JSON.parse(String(execFileSync("java", ["-jar", JAR, "design", path, "--json"])));
  await expect(figures(page)).toHaveText(`Cost${sheet.points}Mass${sheet.mass}/${sheet.capacity}`);

  const other = await visit();
  await importFile(other, file);
  await expect(cell(other, "Helm, column 3, row 7")).toBeVisible();
  await button(other, "Test against a bot").click();
  await settled(other);
  await expect(unit(other, "Long Argument")).toBeVisible();
  await commitAll(other);
});

test("every part on offer can be fitted, and makes a legal ship", async ({ visit, server }) => {
  const page = await visit(`${server}#/design`);
  await checked(page);
  const launch = region(page, "Launch");
  const offers = await button(region(page, "Parts"), /^Add (?!Magazine)/).all();
  expect(offers.length).toBeGreaterThan(20);
  for (const offer of offers) {
    const railgun = (await offer.getAttribute("aria-label"))?.includes("railgun");
    await offer.click();
    await expect(figures(page)).not.toContainText("Mass0/");
    const more = railgun ? ["Add Magazine", "Add Aether screw"] : [];
    for (const label of more) await button(page, label).click();
    await checked(page);
    await expect(launch).toContainText("Ready to launch");
    for (const _ of [offer, ...more]) await button(page, "Undo").click();
    await expect(figures(page)).toContainText("Mass0/");
  }
});

test("a wrong file shows what and where, and is kept as it is", async ({ visit }) => {
  const page = await visit();
  const launch = region(page, "Launch");
  const text = [
    "\uFEFF# Mine, née Ours",
    "Name: <b>Muddle</b>",
    "hull: Escort",
    "sheilds: 2 # sic",
    "systems:",
    "  - {type: battery, class: 4, arcs: [1, 2, 3]}",
    "  - {type: death ray}",
    "",
  ].join("\r\n");
  const wide = Buffer.from(text, "utf16le");
  await importFile(page, wide);
  await expect(launch.getByRole("listitem")).toHaveText([
    /"sheilds" is not a key here.*Line 4/,
    /Class 4 takes 1 or 2 arcs, not 3.*Line 6/,
    /"death ray".*Line 7/,
  ]);
  await save(page);
  await page.reload();
  expect(await exported(page)).toEqual(wide);

  await button(launch, /Line 6/).click();
  await radio(page, "2 (mass 8)").click();
  await expect(launch.getByRole("listitem")).toHaveCount(2);
  expect(String(await exported(page))).toBe(text.slice(1).replace("1, 2, 3", "2, 3"));
  await button(launch, /Line 4/).click();
  await expectAccessible(page);
  await page.keyboard.type("shields: 2");
  await expect(launch.getByRole("listitem")).toHaveCount(1);

  await importFile(page, "name: Broken\nhull: [escort\nshields: 1\n");
  await expect(launch).toContainText(/Not valid YAML.*Line 3/);
  await page.getByLabel("The file’s text").fill(WASP);
  await expect(launch).toContainText("Ready to launch");

  const latin = Buffer.from(WASP.replace("Wasp", "Guêpe"), "latin1");
  await importFile(page, latin);
  await expect(launch).toContainText("not UTF-8");
  expect(await exported(page)).toEqual(latin);
  await button(page, "Convert it").click();
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Guêpe");

  await page.getByLabel("The file’s text").fill(`${WASP}#${"x".repeat(70_000)}`);
  await expect(launch.getByRole("alert")).toContainText("too large");
  await expect(button(page, "Test against a bot")).toBeDisabled();
  await toShipyard(page);
  await upload(page, "Import", { "huge.yaml": "#".repeat(40_000) });
  await expect(page.getByRole("alert")).toContainText("huge.yaml is over");
});

test("unsaved work survives a reload, and a link shares only what is saved", async ({
  visit,
  server,
}) => {
  const page = await visit(`${server}#/shipyard`);
  await page.getByRole("link", { name: "Lancer rail cruiser" }).click();
  await nameField(page).fill("First");
  await page.reload();
  await expect(nameField(page)).toHaveValue("First");
  const link = await share(page);
  await nameField(page).fill("Second");
  await page.reload();
  await expect(nameField(page)).toHaveValue("Second");
  await button(page, "Back to saved").click();
  await expect(nameField(page)).toHaveValue("First");
  await button(page, "Undo").click();

  const friend = await visit(link);
  await expect(nameField(friend)).toHaveValue("First");
  await nameField(friend).fill("Borrowed");
  expect(await share(friend)).not.toBe(link);

  const device = await visit(link, { storageState: await page.context().storageState() });
  await nameField(device).fill("Third");
  await save(device);
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("saved from somewhere else");
  await button(page, "Save as a copy").click();
  await expect(button(page, "Saved")).toBeVisible();

  await toShipyard(page);
  const ships = region(page, "Your ships").getByRole("listitem");
  await expect(ships).toHaveText([/^Second/, /^Third/]);
  await expectAccessible(page);
  await button(page, "Delete Third").click();
  await button(page.getByRole("dialog"), "Delete").click();
  await expect(ships).toHaveCount(1);
  await friend.goto(link);
  await expect(friend.getByRole("alert")).toContainText("no such design");
});

test("the designer works by keyboard alone", async ({ visit, server }) => {
  const page = await visit(`${server}#/design`);
  const { keyboard } = page;
  async function tabTo(control: Locator): Promise<void> {
    for (let tabs = 0; tabs < 80; tabs++) {
      if (await control.evaluate((element) => element === document.activeElement)) return;
      await keyboard.press("Tab");
    }
    await expect(control).toBeFocused();
  }
  await checked(page);
  await keyboard.press("/");
  await keyboard.type("cannon");
  await tabTo(button(page, "Add Cannon"));
  await keyboard.press("Enter");
  await tabTo(page.getByRole("slider", { name: "Firing arc" }));
  await keyboard.press("ArrowLeft");
  await expect(cell(page, "Port cannon, column 1, row 4")).toBeVisible();
  await tabTo(cell(page, "column 1, row 1"));
  for (const _ of [1, 2, 3]) await keyboard.press("ArrowDown");
  for (const key of ["Down", "Down", "Right", "Down"]) await keyboard.press(`Shift+Arrow${key}`);
  await checked(page);
  await expect(cell(page, "Port cannon, column 2, row 7")).toBeFocused();
  await expect(cell(page, "Aether screw, column 2, row 6")).toBeVisible();
  await tabTo(button(page, "Save"));
  await keyboard.press("Enter");
  await expect(button(page, "Saved")).toBeFocused();
});

test("the designer works by touch on a phone", async ({ visit, server }) => {
  const page = await visit(`${server}#/shipyard`, PHONE);
  await expectTouchable(page);
  await page.getByRole("link", { name: "New ship" }).tap();
  await checked(page);
  await radio(page, "Parts").tap();
  await radio(page, "Battleship").tap();
  await button(page, "Add Class 4 battery").tap();
  await expect(figures(page)).toContainText("5/110");
  await expectTouchable(page);
  await radio(page, "Deck").tap();
  await button(page, "Turn the arc to starboard").tap();
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", "2");
  await checked(page);
  await button(page, "Move").tap();
  await cell(page, "column 1, row 1").tap();
  await expect(cell(page, "Class 4 battery, column 1, row 1")).toBeVisible();
  for (const view of ["Deck", "Damage", "File"]) {
    await radio(page, view).tap();
    await expectTouchable(page);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  }
  await button(page, "Test against a bot").tap();
  await settled(page);
});

test("the designer calls ready only what a table takes and what can fire", async ({
  visit,
  server,
}) => {
  const page = await visit();
  const launch = region(page, "Launch");
  await importFile(page, "name: Gnat\nhull: cruiser\n");
  await button(page, "Add Light railgun").click();
  await button(page, "Add a magazine").click();
  await radio(page, "Heavy").click();
  await expect(cell(page, /^Heavy railgun/)).toBeVisible();
  await checked(page);
  await button(page, "Share a magazine").click();
  await expect(launch).toContainText(/1 warning.*needs 8 power, and the ship makes 6/);

  await page.getByLabel("Find a part").pressSequentially("screw");
  await page.keyboard.press("Control+z");
  await expect(page.getByLabel("Find a part")).not.toHaveValue("screw");
  await expect(button(page, "Redo")).toBeDisabled();

  await radio(page, "File").click();
  const gnat = "name: Gnat\nhull: escort\nshields: 1\n";
  await page.getByLabel("The file’s text").fill(`${gnat}#${"x".repeat(9000)}`);
  await expect(launch).toContainText(/not at a table.*at most 8 kB/);
  await expect(button(page, "Test against a bot")).toBeDisabled();
  await page.getByLabel("The file’s text").fill(gnat);
  await expect(launch).toContainText("Ready to launch");
  await checked(page);
  await button(page, "Test against a bot").click();
  await settled(page);
  await page.goto(`${server}#/`);
  await expect(region(page, "Your battle")).toContainText("Test of Gnat");
});
