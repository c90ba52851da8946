import { expect, type Page } from "@playwright/test";
import { expectAccessible, expectTouchable } from "./access";
import { test } from "./fixtures";
import { fromLineMenu, fromMenu, openTable, region, register, say, submit } from "./lobby";
import { button, commitAll, log, PHONE, resign, settled } from "./play";

test("the pages outside a battle are accessible, with something on each", async ({
  visit,
  server,
  sharedServer,
}) => {
  const [desktop, rival] = [await visit(), await visit()];
  await register(desktop, "Auditor");
  await register(rival, "Heckler");
  await sharedServer.makeAdmin("Auditor");
  await say(rival, "your arcs are narrow");
  for (const page of [desktop, rival]) {
    await page.getByRole("checkbox", { name: "Rated" }).check();
    await button(page, "Find a match").click();
  }
  for (const page of [desktop, rival]) await settled(page);
  // A rated battle that ends before any shot has no winner to show.
  while (!/DICE|LAUNCH/.test(await log(desktop).innerText())) await commitAll(desktop, rival);

  const storageState = await desktop.context().storageState();
  const phone = await visit(server, { ...PHONE, storageState });
  async function audit(address: string, shows: string | RegExp, prepare?: (page: Page) => unknown) {
    for (const page of [desktop, phone]) {
      await page.goto(`${server}#/${address}`);
      await prepare?.(page);
      await expect(page.locator("main, dialog[open]").last()).toContainText(shows);
      await expectAccessible(page);
    }
    await expectTouchable(phone);
    expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  }

  await audit("watch", "Heckler");
  await resign(rival);
  await rival.goto(`${server}#/`);
  await openTable(rival, "Close quarters", { tick: ["Listed"] });
  await audit("", /Open games.*Heckler/);
  // Only now, since a report keeps the two out of each other's quick matches.
  await fromLineMenu(desktop, "Heckler", "Report");
  await submit(desktop.getByRole("dialog"), { "What is wrong?": "it is true" });
  await audit("leaderboard", "Heckler");
  await audit("player/Heckler", "Lost");
  await audit("games", "Won");
  await audit("account", /password.*Blocked players.*Heckler/);
  await audit("admin", "it is true");
  await audit("admin/again", "Reason", (page) =>
    button(region(page, "Reports"), "Ban").first().click(),
  );
  await audit("account", "Sign out", (page) => fromMenu(page, "Sign out"));

  const stranger = await visit(server, PHONE);
  await fromMenu(stranger, "Register");
  await expectAccessible(stranger);
  await expectTouchable(stranger);
});
