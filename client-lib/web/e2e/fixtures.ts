import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from "@playwright/test";
import { Server } from "./server";

export type Visit = (address?: string, options?: BrowserContextOptions) => Promise<Page>;

/** A test reads the screen before each press, so it need not wait as a person must. */
function shortenGuard(): void {
  addEventListener("DOMContentLoaded", () =>
    document.documentElement.style.setProperty("--guard-time", "0s"),
  );
}

export const test = base.extend<
  { visit: Visit; excused?: RegExp; guarded: boolean },
  { sharedServer: Server; server: string }
>({
  sharedServer: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    ({}, use) => Server.during(use),
    { scope: "worker" },
  ],

  /** The address of the server that the tests share. */
  server: [({ sharedServer }, use) => use(sharedServer.address), { scope: "worker" }],

  /** The console errors that a test brings about on purpose. */
  excused: [undefined, { option: true }],

  /** Whether a control that has just changed ignores presses for as long as it does for players. */
  guarded: [false, { option: true }],

  /** Opens a page as a new person, with storage of their own. Any console error fails the test. */
  visit: async ({ browser, server, excused, guarded }, use) => {
    const errors: string[] = [];
    const people: BrowserContext[] = [];
    await use(async (address = server, options = {}) => {
      const person = await browser.newContext({ reducedMotion: "reduce", ...options });
      people.push(person);
      if (!guarded) await person.addInitScript(shortenGuard);
      person.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      person.on("weberror", (error) => errors.push(String(error.error().stack)));
      const page = await person.newPage();
      await page.goto(address);
      return page;
    });
    for (const person of people) await person.close();
    expect(errors.filter((error) => !excused?.test(error))).toEqual([]);
  },
});
