import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { test } from "./fixtures";
import {
  button,
  commitAll,
  expectMoment,
  log,
  orders,
  playBot,
  radio,
  seatTwo,
  settled,
} from "./play";
import { tap } from "./wire";

function clockOf(page: Page) {
  return page.getByRole("timer");
}

async function secondsOn(page: Page): Promise<number> {
  const [minutes, seconds] = (await clockOf(page).innerText()).split(":").map(Number);
  return Number(minutes) * 60 + Number(seconds);
}

test("a turn that arrives late is plotted again, and Run until keeps a sheet", async ({
  visit,
}) => {
  const { first, second } = await seatTwo(visit, "Duel");
  const wire = await tap(first);
  await settled(first);
  await radio(second, "Next phase").click();
  await button(first, "Commit").click();
  await radio(first, "Round end").click();
  await expect(orders(first)).toContainText("Waiting for Guest");
  await commitAll(second);
  await expectMoment(first, "R1 P1");
  await settled(first);

  wire.up = () => false;
  await first.keyboard.press("a");
  await button(first, "Commit").click();
  await commitAll(second);
  wire.up = () => true;
  await wire.cut();
  await expect(first.getByText("Round 1, phase 1 was played without your")).toBeVisible();
  await expect(orders(first)).toContainText("1 turn plotted");
  await expect(button(first, "Commit")).toBeVisible();

  await button(first, "Commit").click();
  await expect(orders(first)).toContainText("Waiting for Guest");
  for (const _ of [2, 3, 4, 5, 6]) await commitAll(second);
  await expect(log(first).getByText("[HELM] Challenger [15° port]")).toHaveCount(1);
});

test("a plot outlives its tab", async ({ visit }) => {
  const page = await visit();
  await playBot(page, "Duel");
  const address = page.url();
  const storageState = await page.context().storageState();
  await button(page, "Turn to port").click();
  await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
  const laptop = await visit(address, { storageState });
  await expect(orders(laptop)).toContainText("1 turn plotted");
});

test("the clock is right after the device has slept", async ({ visit }) => {
  const { first, second } = await seatTwo(visit, "Duel", { clock: "Relaxed" });
  // The steady clock stands still during a sleep.
  await first.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() - 15_000;
  });
  await commitAll(first, second);
  const gap = async () => Math.abs((await secondsOn(first)) - (await secondsOn(second)));
  await expect.poll(gap).toBeLessThan(5);
});

test("with the server out of reach, the page's clock commits nothing", async ({ visit }) => {
  const { first } = await seatTwo(visit, "Duel", { clock: "Blitz" });
  await first.clock.install();
  const wire = await tap(first);
  await settled(first);
  await button(first, "Turn to port").click();
  wire.up = () => false;
  await first.clock.runFor(70_000);
  await expect(clockOf(first)).toHaveText("–:––");
  await expect(button(first, "Commit")).toBeVisible();
  await expect(orders(first)).toContainText("1 turn plotted");
});

test("an uploaded scenario that is called tutorial is not coached", async ({ visit }) => {
  const page = await visit();
  const buffer = await readFile("../../content/scenarios/duel.yaml");
  await page.getByRole("region", { name: "Scenarios" }).getByRole("button").first().click();
  const dialog = page.getByRole("dialog", { name: "New table" });
  const chooser = page.waitForEvent("filechooser");
  await dialog.getByText("Upload a scenario").click();
  await (await chooser).setFiles({ name: "tutorial.yaml", mimeType: "text/yaml", buffer });
  await dialog.getByText("Add ship files").waitFor();
  await dialog
    .getByRole("radiogroup", { name: "Seat 2" })
    .getByRole("radio", { name: "Bot" })
    .click();
  await button(dialog, "Create table").click();
  await settled(page);
  await expect(page.getByRole("region", { name: "Lesson" })).toBeHidden();
});
