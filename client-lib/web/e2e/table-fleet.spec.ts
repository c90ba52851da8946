import { expect } from "@playwright/test";
import { test } from "./fixtures";
import { openTable, region } from "./lobby";
import { button, PHONE } from "./play";
import { importFile, save, WASP } from "./shipyard";

test("a design's long name leaves room for its points at the table", async ({ visit, server }) => {
  const page = await visit(server, PHONE);
  const long = "W".repeat(40);
  await importFile(page, WASP.replace("Wasp", long));
  await save(page);
  await page.goto(`${server}#/`);
  await openTable(page, "Close quarters", { points: 300, bots: [1], tick: ["Own designs"] });
  await button(page, "From your shipyard").tap();
  await button(page, `Add ${long}`).tap();
  const line = region(page, "Your fleet").getByText(/· \d+ points$/);
  await expect(line).toContainText(long);
  expect(await line.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});
