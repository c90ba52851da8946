import { expect, type Page } from "@playwright/test";
import { expectAccessible, expectTouchable } from "./access";
import { test } from "./fixtures";
import { button, commitAll, expectMoment, momentOf, PHONE, resign, settled } from "./play";

const TAUGHT = ["welcome", "turn", "arc", "deploy", "fire", "ordered", "shields", "launch"];

const KEYS = {
  ...{ welcome: "Enter", shields: "Enter", arc: "w", fire: "f", launch: "f" },
  ...{ turn: "a", port: "a", starboard: "d" },
};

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
  const lessons = await follow(page, async (lesson) => {
    if (lesson === "shields") await expectAccessible(page);
    await page.keyboard.press(KEYS[lesson] ?? "Space");
  });
  expect(lessons).toEqual(expect.arrayContaining(TAUGHT));
  await expect(page.getByRole("dialog", { name: "Victory" })).toContainText(
    "with the only fleet still in the battle",
  );
  await expectAccessible(page);
});

test("the guided battle is won by touch alone", async ({ visit, server }) => {
  const page = await visit(`${server}#/learn`, { ...PHONE, reducedMotion: "no-preference" });
  const choice = page.locator(".card.selected .choice");
  const controls = {
    welcome: button(page, "Next"),
    shields: button(page, "Next"),
    turn: button(page, "Turn to port"),
    port: button(page, "Turn to port"),
    starboard: button(page, "Turn to starboard"),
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

test("a pupil who commits before turning is set right, and still wins", async ({
  visit,
  server,
}) => {
  const page = await visit(`${server}#/learn`);
  await expect(page.locator(".coach")).toHaveAttribute("data-lesson", "welcome");
  await commitAll(page);
  await expectMoment(page, "R1 P1");
  await expect(page.locator(".coach")).toContainText("Turn hard to port");

  await follow(page, async (lesson) => {
    const key = KEYS[lesson];
    if (!key) return button(page, "Commit").click();
    if (key !== "Enter") return page.keyboard.press(key);
    // Commit was the last thing clicked, and has the focus.
    const moment = await momentOf(page);
    await page.keyboard.press(key);
    await expect(button(page, "Next")).toBeHidden();
    expect(await momentOf(page)).toBe(moment);
  });
  await expect(page.getByRole("dialog", { name: "Victory" })).toBeVisible();
});

test("a lesson that has gone astray, or been lost, can be started again", async ({
  visit,
  server,
}) => {
  const page = await visit(`${server}#/learn`, PHONE);
  const coach = page.locator(".coach");
  await expect(coach).toHaveAttribute("data-lesson", "welcome");
  await commitAll(page);
  await expectTouchable(page);
  await button(page, "Start again").tap();
  await expect(coach).toHaveAttribute("data-lesson", "welcome");
  await settled(page);
  await resign(page);
  await page.getByRole("link", { name: "Try again" }).tap();
  await expect(coach).toHaveAttribute("data-lesson", "welcome");
});
