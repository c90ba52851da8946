import { stat } from "node:fs/promises";
import { expect } from "@playwright/test";
import { expectAccessible } from "./access";
import { test } from "./fixtures";
import { button, expectMoment, log, momentOf, playBot, playOut, settled, unit } from "./play";

test("a finished battle is downloaded, played, stepped and scrubbed", async ({ visit }) => {
  const player = await visit();
  await playBot(player, "Close quarters");
  const verdict = await playOut(player);
  const link = await player.getByLabel("Link to the replay").inputValue();
  const downloading = player.waitForEvent("download");
  await player.getByRole("link", { name: "Download replay" }).click();
  expect((await stat(await (await downloading).path())).size).toBeGreaterThan(100);
  await player.getByRole("link", { name: "Watch the replay" }).click();
  await expect(player).toHaveURL(link);

  const page = await visit(link, { reducedMotion: "no-preference" });
  const sockets: unknown[] = [];
  page.on("websocket", (socket) => sockets.push(socket));
  await page.reload();
  const hits = page.getByRole("region", { name: "Hits" });
  await expect(hits).toContainText(/Hunters 0 v 0\.0/);
  await expect(button(page, "Step back")).toBeDisabled();
  for (const _ of [1, 2]) await button(page, "Step forward").click();
  await expectMoment(page, "R1 P2");
  await button(page, "Step back").click();
  await expectMoment(page, "R1 P1");

  const scrubber = page.getByRole("slider");
  await button(page, "Play").click();
  await expect(log(page)).toContainText("[R1 P1] [FIRE]");
  await button(page, "Pause").click();
  await settled(page);
  const paused = await scrubber.inputValue();
  await scrubber.click({
    position: { x: ((await scrubber.boundingBox())?.width ?? 0) - 2, y: 19 },
  });
  await expect(scrubber).not.toHaveValue(paused);
  await expect(page.getByRole("status")).toContainText(verdict);
  await expect(hits).not.toContainText(/Hunters \d+ v 0\.0/);

  await expectAccessible(page);
  await button(page, "Step back").click();
  await expect(page.getByRole("status")).not.toContainText(verdict);
  await button(page, "Play").click();
  await expect(page.getByRole("status")).toContainText(verdict);
  await expect(button(page, "Play")).toBeVisible();
  expect(sockets).toEqual([]);
});

test("each view shows what its audience knew, at the same place", async ({ visit }) => {
  const page = await visit();
  await playBot(page, "Dark approach");
  await playOut(page);
  await page.getByRole("link", { name: "Watch the replay" }).click();
  await button(page, "Step forward").click();
  const moment = await momentOf(page);
  for (const [label, ships] of Object.entries({
    Hunters: ["Audacity"],
    Raiders: ["Scrap"],
    Spectators: [],
    Everything: ["Audacity", "Scrap"],
  })) {
    await page.getByRole("combobox", { name: "View" }).selectOption({ label });
    await settled(page);
    await expect(page.locator("[data-unit]")).toHaveCount(ships.length);
    for (const ship of ships) await expect(unit(page, ship)).toBeVisible();
    expect(await momentOf(page)).toBe(moment);
  }
});

test.describe("before the end", () => {
  test.use({ excused: /status of 404/ });

  test("there is no replay, and the page offers the battle instead", async ({ visit }) => {
    const player = await visit();
    await playBot(player, "Close quarters");
    const page = await visit(`${player.url()}/replay`);
    await expect(page.getByRole("heading", { name: "There is no such replay" })).toBeVisible();
    await page.getByRole("link", { name: "Watch instead" }).click();
    await expect(page.getByRole("heading", { name: "You are watching" })).toBeVisible();
  });
});
