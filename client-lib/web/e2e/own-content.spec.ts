import { expect } from "@playwright/test";
import { expectAccessible, expectTouchable } from "./access";
import { test } from "./fixtures";
import { openTable, region } from "./lobby";
import { button, commitAll, PHONE, radio, settled, unit } from "./play";
import {
  checked,
  downloaded,
  exported,
  figures,
  importFile,
  save,
  share,
  upload,
  WASP,
} from "./shipyard";

test("a fleet is built to a limit, shared, exported, imported and fought with", async ({
  visit,
  server,
}) => {
  const page = await visit();
  await importFile(page, `# Stings\n${WASP}`);
  await save(page);
  await page.goto(`${server}#/fleet`);
  await page.getByLabel("Name", { exact: true }).fill("Swarm");
  await page.getByLabel("Points limit", { exact: true }).fill("300");
  await button(page, "Add Gothic cruiser").click();
  await page.getByLabel("Name of Gothic cruiser").fill("Resolute");
  const wasps = page.getByLabel("Number of Wasp", { exact: true });
  for (const count of ["1", "2"]) {
    await button(page, "Add Wasp").click();
    await expect(wasps).toHaveValue(count);
  }
  await expect(page.locator(".yard-gauge")).toContainText("over its limit");
  await expectAccessible(page);
  await page.reload();
  for (const _ of [1, 2, 3]) await button(page, "Points limit: more").click();
  await expect(region(page, "Launch")).toContainText("Ready to launch");
  await checked(page);
  const cost = await figures(page).innerText();

  const friend = await visit(await share(page), PHONE);
  await expect(figures(friend)).toHaveText(cost, { useInnerText: true });
  for (const view of ["Ships", "Fleet"]) {
    await radio(friend, view).tap();
    await expectTouchable(friend);
    await expectAccessible(friend);
  }
  await button(friend, "Remove Wasp").tap();
  await checked(friend);
  await expect(figures(friend)).not.toHaveText(cost, { useInnerText: true });

  const file = await exported(page);
  expect(String(file)).toContain("# Stings");
  const other = await visit();
  await importFile(other, file);
  await button(other, "Test against a bot").click();
  await settled(other);
  for (const name of ["Resolute", "Wasp", "Wasp 2"]) await expect(unit(other, name)).toBeVisible();
  await commitAll(other);
});

test("saved designs and fleets are brought to a table on a generated map", async ({
  visit,
  server,
}) => {
  const page = await visit();
  await importFile(page, WASP);
  await save(page);
  await importFile(page, "name: Pair\nships: {ship: Chaos Escort, name: Spite, count: 2}");
  await save(page);
  await page.goto(`${server}#/`);
  const tick = ["Own designs", "Generated map"];
  await openTable(page, "Close quarters", { points: 300, bots: [1], tick });
  await expect(page.getByRole("main")).toContainText(/Own designs.*Generated map/);
  const panel = page.locator(".fleet-panel");
  for (const pick of ["Field Pair", "Add Wasp", "Add Wasp"]) {
    await button(page, "From your shipyard").click();
    await button(page, pick).waitFor();
    if (pick === "Field Pair") await expectAccessible(page);
    await button(page, pick).click();
    await expect(page.getByRole("dialog")).toBeHidden();
  }
  await expect(panel.getByRole("alert")).toContainText("the limit is 300");
  const [, refused] = /(\d+) points/.exec(await panel.getByRole("alert").innerText()) ?? [];
  await expect(panel.getByRole("status")).toContainText(`${refused} of 300`);
  await button(page, "From your shipyard").click();
  await button(page, "Field Pair").click();
  const question = page.getByRole("dialog", { name: "Replace your fleet?" });
  await expect(question).toContainText("the 4 ships");
  await button(question, "Cancel").click();
  await expect(panel.getByLabel(/^Name of ship/)).toHaveCount(4);
  await button(page, "Field Pair").click();
  await button(question, "Replace").click();
  await expect(panel.getByLabel(/^Name of ship/)).toHaveCount(2);
  for (const ships of [3, 4]) {
    await button(page, "From your shipyard").click();
    await button(page, "Add Wasp").click();
    await expect(panel.getByLabel(/^Name of ship/)).toHaveCount(ships);
  }
  await button(page, "Sell Wasp").last().click();
  await expect(panel).toHaveAttribute("aria-busy", "false");
  await button(page, "Ready").click();
  await settled(page);
  for (const name of ["Spite", "Spite 2", "Wasp"]) await expect(unit(page, name)).toBeVisible();
  // The scenario itself has no terrain.
  await expect(page.locator(".surface, .asteroid-field").first()).toBeAttached();
  await commitAll(page);
});

test("an uploaded scenario shows its faults by line, and is then played", async ({ visit }) => {
  const scenario = `name: Swatting
rounds: many
sides:
  - {name: Hive, ships: [{ship: wasp, name: Sting, at: [15, 14]}]}
  - {name: Raiders, ships: [{ship: chaos-escort, name: Spite, at: [19, 14]}]}
`;
  const page = await visit(undefined, PHONE);
  await button(region(page, "Scenarios"), "Close quarters").tap();
  const dialog = page.getByRole("dialog");
  await upload(page, "Upload a scenario", { "Swatting.YML": scenario });
  await expect(dialog.getByRole("alert")).toHaveText([
    /^Swatting.yaml:2: rounds is "many"/,
    /^Swatting.yaml:4: there is no ship "wasp"/,
  ]);
  await button(dialog, "Create table").tap();
  await expect(dialog.getByRole("alert")).toHaveCount(3);
  await upload(page, "Add ship files", { "wasp.yaml": WASP });
  await expect(dialog.getByRole("alert")).toHaveCount(1);
  await expectAccessible(page);
  await expectTouchable(page);
  await upload(page, "Upload a scenario", { "huge.yaml": "#".repeat(70_000) });
  await expect(dialog.getByRole("alert")).toContainText("too large");
  const example = await downloaded(page, "Download an example");
  await upload(page, "Upload a scenario", { "example.yaml": example });
  await dialog.getByRole("group", { name: "Picket" }).waitFor();
  await expect(dialog.getByRole("alert")).toHaveCount(0);
  await upload(page, "Upload a scenario", { "swatting.yaml": scenario.replace("many", "2") });
  await dialog.getByRole("group", { name: "Hive" }).waitFor();
  await radio(dialog.getByRole("group", { name: "Raiders" }), "Bot").tap();
  await button(dialog, "Create table").tap();
  await settled(page);
  await expect(unit(page, "Sting")).toBeAttached();
  await commitAll(page);
});

test.describe(() => {
  test.use({ guarded: true });

  test("a double click removes one row of a fleet", async ({ visit }) => {
    const page = await visit();
    await importFile(page, "name: A\nships: [{ship: chaos-escort}, {ship: gothic-cruiser}]");
    await button(page, "Remove Chaos escort").dblclick();
    await expect(figures(page)).toHaveText("Points240");
  });
});

test("long names and bad counts leave a fleet's rows whole", async ({ visit }) => {
  const page = await visit(undefined, PHONE);
  const long = "W".repeat(40);
  const entries = [
    `{count: 1.5, design: {name: ${long}, hull: escort}}`,
    `{count: 1e30, ship: chaos-escort, name: ${long}}`,
    "{count: -2, ship: gothic-cruiser}",
    `{ship: ${long}${long}}`,
  ];
  await importFile(page, `name: ${long}\nships: [${entries}]`);
  const rows = page.getByRole("list", { name: "Ships in the fleet" }).getByRole("listitem");
  await expect(rows.getByRole("alert")).toHaveCount(4);
  await expect(rows.locator("> b")).toHaveText(["", "", "", ""]);
  const spilling = await rows.evaluateAll((all) =>
    all.filter((row) => row.scrollWidth > row.clientWidth),
  );
  expect(spilling).toHaveLength(0);
  await button(page, `Number of ${long}: more`).first().tap();
  await expect(rows.locator("> b").first()).toHaveText("50");
});
