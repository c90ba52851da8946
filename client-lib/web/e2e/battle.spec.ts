import { expect } from "@playwright/test";
import { test } from "./fixtures";
import {
  button,
  commitAll,
  deployTwo,
  expectMoment,
  log,
  orders,
  PHONE,
  playBot,
  playOut,
  radio,
  seatTwo,
  settled,
  unit,
} from "./play";

test("two friends fight a stock battle to its end while a third watches", async ({ visit }) => {
  for (;;) {
    const { first, second, watch } = await seatTwo(visit, "Line of battle");
    const spectator = await visit(watch);
    await expect(button(first, /watching/)).toHaveText("1 watching");
    await expect(button(spectator, "Commit")).toBeHidden();

    const [verdict, ...others] = await Promise.all(
      [first, second, spectator].map((page) => playOut(page)),
    );
    expect(others).toEqual([verdict, verdict]);
    if (verdict?.includes("drawn")) continue;

    const [winner, loser] = verdict?.includes("Imperial Navy") ? [first, second] : [second, first];
    await expect(winner.getByRole("dialog", { name: "Victory" })).toBeVisible();
    await expect(loser.getByRole("dialog", { name: "Defeat" })).toBeVisible();
    await expect(log(spectator)).toContainText("[VICTORY]");
    await loser.getByRole("link", { name: "New table" }).click();
    await expect(loser.getByRole("dialog", { name: "New table" })).toContainText("Line of battle");
    return;
  }
});

test("a shot takes two clicks, and a quiet phase one", async ({ visit }) => {
  const { first, second } = await deployTwo(visit, "Close quarters");
  await button(second, "Commit").click();

  await unit(first, "Scrap").click();
  await expect(orders(first)).toContainText("1 shot ordered");
  await commitAll(first);
  await expect(log(first)).toContainText(/\[R1 P1\] \[FIRE\] Audacity [\w ]+ > Scrap \[DICE/);

  await expectMoment(second, "R1 P2");
  await commitAll(second, first);
  await expectMoment(first, "R1 P3");
});

test("a drag plots a turn, which stops at the limit and can be undone", async ({ visit }) => {
  const { first } = await seatTwo(visit, "Close quarters");
  const helm = first.getByRole("region", { name: "Helm" });
  await first.locator(".knob").dragTo(button(first, "Zoom in"));
  await expect(helm).toContainText("90° port");
  await first.keyboard.press("d");
  await expect(helm).toContainText("75° port");
  await first.keyboard.press("z");
  await first.keyboard.press("z");
  await expect(helm).toContainText("Straight");
});

test("turns are delayed by dragging the ghost, queued, and flown", async ({ visit }) => {
  const { first, second } = await seatTwo(visit, "Close quarters");
  const helm = first.getByRole("region", { name: "Helm" });
  await button(helm, "Turn to port").click();
  await settled(first);
  await first.locator(".grip").dragTo(unit(first, "Scrap"));
  await expect(helm).toContainText("after 5 hexes");
  for (let hexes = 5; hexes > 1; hexes--) await button(helm, "Turn sooner").click();
  await radio(helm, "+").click();
  await button(helm, "Turn to starboard").click();
  await expect(orders(first)).toContainText("2 turns plotted");

  for (const page of [first, second]) await radio(page, "Round end").click();
  await commitAll(first, second);
  await expect(log(first)).toContainText("[HELM] Audacity [15° port]");
});

test("a bot battle is played to its end on a phone, by touch", async ({ visit, server }) => {
  const page = await visit(server, { ...PHONE, reducedMotion: "no-preference" });
  await playBot(page, "Close quarters");
  await button(page, /^Run until/).tap();
  await button(page, /^Run until/).tap();
  await expect(button(page, /^Run until/)).toContainText("Next phase");
  await button(page, "Commit").tap();
  await page.locator('.battle[data-moment="R1 P1"][aria-busy=false]').waitFor();

  await unit(page, "Scrap").tap();
  await expect(page.getByRole("region", { name: "Odds" })).toContainText(/\d+%\s*to hit/);
  await expect(orders(page)).not.toContainText("ordered");
  await unit(page, "Scrap").tap();
  await expect(orders(page)).toContainText("1 shot ordered");

  await button(page, /^Run until/).tap();
  expect(await playOut(page, "tap")).toMatch(/^Won by (Hunters|Raiders)|drawn/);
  await button(page, "Look at the map").tap();
  await button(page, "Deck plan and log").tap();
  await expect(log(page)).toContainText("[FIRE] Audacity");
});
