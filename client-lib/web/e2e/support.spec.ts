import { expect, type Page } from "@playwright/test";
import { test } from "./fixtures";
import { region } from "./lobby";
import { PHONE, playBot } from "./play";
import { importFile, WASP } from "./shipyard";

test.describe("a browser that cannot run the game", () => {
  test.use({ excused: /Site data is blocked/ });

  const LACKS = {
    "is too old": () => Reflect.deleteProperty(HTMLElement.prototype, "popover"),
    "site data": () =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new Error("Site data is blocked");
        },
      }),
  };
  for (const [words, lack] of Object.entries(LACKS)) {
    test(`gets one line: ${words}`, async ({ visit, server }) => {
      const page = await visit("about:blank");
      await page.addInitScript(lack);
      await page.goto(server);
      await expect(page.getByRole("alert")).toContainText(words);
      expect(await page.locator("body").innerText()).not.toContain("\n");
    });
  }
});

test("a gesture starts the sound before any is due, and again once it has been stopped", async ({
  visit,
}) => {
  const page = await visit();
  const made = await page.evaluateHandle(() => {
    const contexts: AudioContext[] = [];
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        contexts.push(this);
      }
    };
    return contexts;
  });
  const states = () => made.evaluate((contexts) => contexts.map(({ state }) => state));
  for (let gestures = 0; gestures < 2; gestures++) {
    await page.keyboard.press("x");
    await expect.poll(states).toEqual(["running"]);
    await made.evaluate(([context]) => context.suspend());
  }
});

/** The fields that iOS would zoom in on. */
function smallFields(page: Page): Promise<string[]> {
  return page
    .locator(
      "select, textarea, input:not([type=radio], [type=checkbox], [type=range], [type=file])",
    )
    .evaluateAll((fields) =>
      fields
        .filter((field) => Number.parseFloat(getComputedStyle(field).fontSize) < 16)
        .map((field) => field.outerHTML.slice(0, 120)),
    );
}

test("no field on a phone has type under 16 px", async ({ visit, server }) => {
  const page = await visit(server, PHONE);
  await region(page, "Scenarios").waitFor();
  expect(await smallFields(page)).toEqual([]);
  await importFile(page, WASP);
  expect(await smallFields(page)).toEqual([]);
  await page.goto(server);
  await playBot(page, "Duel");
  await page.locator("select").first().waitFor({ state: "attached" });
  expect(await smallFields(page)).toEqual([]);
});
