// Measures what each first page sends as scripts and styles, and how soon it can be used.
// Run it with: npm run bench
import type { Page } from "@playwright/test";
import { test } from "../e2e/fixtures";
import { button, settled } from "../e2e/play";
import { checked } from "../e2e/shipyard";

const VISITS = 5;

const PAGES: [name: string, hash: string, usable: (page: Page) => Promise<void>][] = [
  ["The lobby", "#/", (page) => button(page, "Find a match").waitFor()],
  ["The tutorial's battle", "#/learn", settled],
  ["The designer", "#/design", checked],
];

test("first pages", async ({ visit, server }) => {
  for (const [name, hash, usable] of PAGES) {
    const times = [];
    let bytes = 0;
    for (let count = 0; count < VISITS; count++) {
      const page = await visit(`${server}/${hash}`);
      await usable(page);
      times.push(await page.evaluate(() => performance.now()));
      bytes = await page.evaluate(() =>
        performance
          .getEntriesByType("resource")
          .filter((entry) => /\.(js|css)$/.test(entry.name))
          .reduce((sum, entry) => sum + entry.transferSize, 0),
      );
      await page.close();
    }
    const median = times.sort((a, b) => a - b)[Math.floor(VISITS / 2)];
    console.log(`${name}: ${(bytes / 1000).toFixed(0)} kB, usable in ${median.toFixed(0)} ms`);
  }
});
