import { expect } from "@playwright/test";
import { expectAccessible, expectTouchable } from "./access";
import { test } from "./fixtures";
import { region } from "./lobby";
import {
  button,
  commitAll,
  deployTwo,
  expectMoment,
  log,
  orders,
  PHONE,
  playBot,
  settled,
  unit,
} from "./play";

test("odds open into their modifiers, and a weapon with no shot says why", async ({ visit }) => {
  const { first: page } = await deployTwo(visit, "Close quarters");
  await button(page, "Explain Prow lance").click();
  const modifiers = region(page, "Fire at Scrap").getByRole("list", { name: "Modifiers" });
  await expect(modifiers).toContainText(/3 dice.*Hit on 4\+.*Accuracy/);
  await expect(modifiers.getByRole("link").first()).toHaveAttribute("href", "#/rules/7.2");
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  const battery = region(page, "Port battery");
  await expect(battery).toContainText(/Scrap.*arc/);
  await expect(battery.getByRole("link")).toHaveAttribute("href", "#/rules/7.1");
  await button(page, "Explain this ship").click();
  await expect(page.getByRole("dialog")).toContainText("Shields 5 of 5");
  await expectAccessible(page);
});

test("the keyboard shows threat arcs, measures a range and gives orders from the list", async ({
  visit,
}) => {
  const { first: page, second } = await deployTwo(visit, "Close quarters");
  for (const key of ["t", "v"]) await page.keyboard.press(key);
  await expect(page.locator(".threat .arc")).toHaveCount(4);
  await expect(
    page.locator("[aria-live]", { hasText: /Scrap, enemy cruiser, range 5.*% to hit/ }),
  ).toHaveCount(1);
  await expectAccessible(page);

  for (const key of ["r", "ArrowUp", "ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
  await expect(page.getByText("Range 3, bearing 000°")).toBeVisible();

  await page.keyboard.press("l");
  const list = page.getByRole("dialog", { name: "Contacts" });
  await expectAccessible(page);
  await button(list.getByRole("listitem", { name: "Scrap" }), /^Prow lance, \d+% to hit/).press(
    "Enter",
  );
  await button(list, "Turn to port").press("Enter");
  await button(list, "Commit").press("Enter");
  await page.keyboard.press("Escape");
  await expect(orders(page)).toContainText("Waiting for Guest");
  await commitAll(second);
  await expect(log(page)).toContainText("[R1 P1] [FIRE] Audacity Prow lance > Scrap");
});

test("the last phase is played again with its dice, and can be skipped", async ({ visit }) => {
  const { first: page, second } = await deployTwo(visit, "Close quarters");
  await unit(page, "Scrap").click();
  await commitAll(page, second);
  const dice = page.locator(".tray li", { hasText: "Audacity at Scrap" }).locator(".die");
  await expect(dice.nth(2)).toBeVisible();
  const entries = await log(page).getByRole("listitem").count();

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await button(page, /^Replay the last phase/).click();
  await expectMoment(page, "R1 P1");
  await page.keyboard.press("Escape");
  await expectMoment(page, "R1 P2");
  await expect(log(page).getByRole("listitem")).toHaveCount(entries);
});

test("every control on a phone is big enough for a finger", async ({ visit, server }) => {
  const page = await visit(server, PHONE);
  await playBot(page, "Proving ground");
  await button(page, "Turn to port").tap();
  await expectTouchable(page);
  await button(page, "Commit").tap();
  await page.locator('.battle[aria-busy=false]:not([data-moment$="P0"])').waitFor();
  for (const name of ["Arsenal", "Barge"]) {
    while (!(await page.getByRole("heading", { name }).isVisible()))
      await button(page, "Next ship").tap();
    await page.locator(".chips .chip").first().tap();
    await settled(page);
    await expectTouchable(page);
  }
  await button(page, "Map tools").tap();
  await button(page, /^Ruler/).tap();
  await page.getByRole("img", { name: "Battle map" }).tap({ position: { x: 80, y: 200 } });
  await expect(page.getByText(/^Range \d+, bearing/)).toBeVisible();
  await expectTouchable(page);
  for (const name of ["Menu", /^Contacts/, "Chat"]) {
    await button(page, name).tap();
    await expectTouchable(page);
    await expectAccessible(page);
    await button(page, "Close").tap();
  }
});

test("no label covers another among forty ships", async ({ visit }) => {
  const page = await visit();
  await playBot(page, "Crowded sky");
  const boxes = await page
    .locator("[data-label] > rect")
    .evaluateAll((all) => all.map((label) => label.getBoundingClientRect().toJSON()));
  const clashes = boxes.filter((a) =>
    boxes.some(
      (b) =>
        a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
    ),
  );
  expect(clashes).toEqual([]);
  expect(boxes.length).toBeGreaterThan(30);
});
