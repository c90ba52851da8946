import { expect, type Page } from "@playwright/test";
import { test } from "./fixtures";
import { accountMenu, fromMenu, register, signIn, submit } from "./lobby";
import { button, fresh, playBot } from "./play";

function storedOrders(page: Page): Promise<string[]> {
  return page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(".orders.")));
}

test("no plot stays in the browser once its player has gone", async ({ visit, server }) => {
  const name = fresh("Navigator");
  await register(await visit(), name);
  const page = await visit();
  const plotAndLeave = async () => {
    await playBot(page, "Close quarters");
    await button(page, "Turn to port").click();
    await page.goto(`${server}#/`);
    expect(await storedOrders(page)).toHaveLength(1);
  };

  await plotAndLeave();
  await signIn(page, name);
  await expect(accountMenu(page)).toContainText(name);
  expect(await storedOrders(page)).toEqual([]);

  await plotAndLeave();
  await fromMenu(page, "Sign out");
  await submit(page.getByRole("dialog"));
  await expect(accountMenu(page)).not.toContainText(name);
  expect(await storedOrders(page)).toEqual([]);
});
