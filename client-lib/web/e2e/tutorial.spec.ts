import { expect, type Page } from "@playwright/test";
import { expectAccessible, expectTouchable } from "./access";
import { test } from "./fixtures";
import { button, PHONE } from "./play";

const TAUGHT = ["welcome", "turn", "arc", "deploy", "fire", "ordered", "shields", "launch"];

/** Does what the coach says until the battle is over, and returns the lessons that it gave. */
async function follow(page: Page, obey: (lesson: string) => Promise<void>): Promise<string[]> {
  const seen = new Set<string>();
  const coach = page.locator(".battle[aria-busy=false] .coach[data-lesson]");
  const verdict = page.locator(".verdict");
  for (;;) {
    await coach.or(verdict).waitFor();
    const [lesson] = await coach.evaluateAll((all) => all.map((each) => each.dataset.lesson));
    if (lesson) await obey(lesson);
    else if (await verdict.isVisible()) return [...seen];
    if (lesson) seen.add(lesson);
  }
}

test("the guided battle is won by keyboard alone", async ({ visit, server }) => {
  const page = await visit(`${server}#/learn`);
  const keys = { welcome: "Enter", shields: "Enter", turn: "a", arc: "w", fire: "f", launch: "f" };
  const lessons = await follow(page, async (lesson) => {
    if (lesson === "shields") await expectAccessible(page);
    await page.keyboard.press(keys[lesson] ?? "Space");
  });
  expect(lessons).toEqual(expect.arrayContaining(TAUGHT));
  await expect(page.getByRole("dialog", { name: "Victory" })).toBeVisible();
  await expectAccessible(page);
});

test("the guided battle is won by touch alone", async ({ visit, server }) => {
  const page = await visit(`${server}#/learn`, { ...PHONE, reducedMotion: "no-preference" });
  const choice = page.locator(".card.selected .choice");
  const controls = {
    welcome: button(page, "Next"),
    shields: button(page, "Next"),
    turn: button(page, "Turn to port"),
    arc: button(page, /^Port battery/).first(),
    fire: choice,
    launch: choice,
  };
  const lessons = await follow(page, async (lesson) => {
    await expectTouchable(page);
    if (lesson === "deploy") await expectAccessible(page);
    await (controls[lesson] ?? button(page, "Commit")).tap();
  });
  expect(lessons).toEqual(expect.arrayContaining(TAUGHT));
  await expect(page.getByRole("dialog", { name: "Victory" })).toBeVisible();
  await expectTouchable(page);
});
