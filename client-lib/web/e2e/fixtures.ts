import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from "@playwright/test";
import { Server } from "./server";

export type Visit = (address?: string, options?: BrowserContextOptions) => Promise<Page>;

export const test = base.extend<
  { visit: Visit; excused?: RegExp },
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

  /** Opens a page as a new person, with storage of their own. Any console error fails the test. */
  visit: async ({ browser, server, excused }, use) => {
    const errors: string[] = [];
    const people: BrowserContext[] = [];
    await use(async (address = server, options = {}) => {
      const person = await browser.newContext({ reducedMotion: "reduce", ...options });
      people.push(person);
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
