import { expect, type Page } from "@playwright/test";
import { test } from "./fixtures";
import { fromMenu, nameGuest, openTable, region, register, submit } from "./lobby";
import { button, commitAll, log, resign, settled } from "./play";

async function quickMatch(...players: Page[]): Promise<void> {
  for (const page of players) await button(page, "Find a match").click();
  for (const page of players) await settled(page);
}

async function rematch(...players: Page[]): Promise<void> {
  for (const page of players) await button(page, /^(Accept the r|R)ematch$/).click();
  for (const page of players) await expect(page.locator(".verdict")).toHaveCount(0);
  for (const page of players) await settled(page);
}

test("two strangers go from one click to a result, and the lobby shows their battle meanwhile", async ({
  visit,
  server,
}) => {
  const [first, second, onlooker] = [await visit(), await visit(), await visit()];
  await button(first, "Find a match").click();
  await expect(region(onlooker, "Quick match")).toContainText("1 captain searching");
  await button(first, "Cancel the search").click();
  await expect(region(onlooker, "Quick match")).not.toContainText("searching");

  await quickMatch(first, second);
  await commitAll(first, second);
  const tile = onlooker.locator(`a[href="${new URL(first.url()).hash}/watch"]`);
  await expect(tile).toContainText(/round \d/);

  await resign(second);
  await expect(first.getByRole("dialog", { name: "Victory" })).toContainText("resignation");
  await expect(second.getByRole("dialog", { name: "Defeat" })).toBeVisible();
  await expect(tile).toBeHidden();

  await first.goto(`${server}#/games`);
  await expect(region(first, "History").getByRole("listitem")).toContainText(
    /Won.*Guest \d+.*resignation/,
  );
  await first.getByRole("link", { name: "Replay" }).click();
  await expect(first.getByRole("slider").first()).toBeVisible();
});

test("a rated battle between registered players changes both ratings, unless it is aborted or closed", async ({
  visit,
  server,
  sharedServer,
}) => {
  const [winner, loser] = [await visit(), await visit()];
  await register(winner, "Ingrid");
  await register(loser, "Tycho");
  for (const page of [winner, loser]) await page.getByRole("checkbox", { name: /^Rated/ }).check();
  await quickMatch(winner, loser);
  await resign(loser);
  await expect(winner.getByRole("dialog", { name: "No result" })).toContainText("aborted");
  await rematch(winner, loser);
  while (!/DICE|LAUNCH/.test(await log(winner).innerText())) await commitAll(winner, loser);
  await resign(loser);
  await expect(winner.getByRole("dialog", { name: "Victory" })).toContainText(/now \d{4}\?/);

  await rematch(winner, loser);
  await expect(winner.locator(".fleet .who")).toContainText([/\d{4}\?/, /\d{4}\?/]);
  await sharedServer.makeAdmin("Tycho");
  await loser.goto(`${server}#/admin`);
  await loser.reload();
  const table = region(loser, "Tables").getByRole("listitem").filter({ hasText: "Ingrid" });
  await button(table, "Close table").click();
  await submit(loser.getByRole("dialog"));
  await expect(winner.locator(".verdict")).toContainText("closed by the host");

  for (const [name, sign] of [
    ["Ingrid", 1],
    ["Tycho", -1],
  ] as const) {
    await winner.goto(`${server}#/player/${name}`);
    await expect(winner.getByRole("heading", { level: 1 })).toContainText(name);
    const shown = await winner.locator(".rating-change").textContent();
    const change = Number(shown?.replace("Rating ", "").replace("−", "-"));
    expect(Math.sign(change)).toBe(sign);
    await expect(winner.getByRole("definition").first()).toContainText(String(1500 + change));
    await expect(winner.locator(".game-row")).toContainText([
      /^No result(?!.*· rated).*closed by the host/,
      /rated.*resignation/,
      /^No result(?!.*· rated).*aborted/,
    ]);
  }
  await winner.getByRole("link", { name: "Leaderboard" }).click();
  await expect(winner.getByRole("table")).toContainText(/Ingrid.*Tycho/);
});

test("one click makes a private game and copies its link", async ({ visit, server }) => {
  const host = await visit(server, { permissions: ["clipboard-read"] });
  await button(host, "Create game and copy link").click();
  await host.waitForURL(/#\/b\//);
  const link = await host.evaluate(() => navigator.clipboard.readText());
  expect(link.startsWith(`${host.url()}/join/`)).toBe(true);

  const friend = await visit(link);
  await button(friend, "Take your seat").click();
  await settled(friend);
  await settled(host);
});

test("a posted game appears in an open lobby, and Join starts it", async ({ visit }) => {
  const [host, joiner] = [await visit(), await visit()];
  await nameGuest(host, "Saltmarsh");
  await openTable(host, "Close quarters", { clock: "Blitz", tick: ["Listed", "Delayed view"] });
  const row = region(joiner, "Open games").getByRole("row", { name: "Saltmarsh" });
  await expect(row).toContainText(/Close quarters.*Blitz 30 s.*Delayed view/);
  await row.getByRole("link", { name: "Join" }).click();
  await settled(joiner);
  await settled(host);
  await resign(joiner);
});

test("a bot game takes one click, and the lobby leads back to it", async ({ visit }) => {
  const page = await visit();
  await button(page, "Play a bot").click();
  await settled(page);
  const battle = page.url();
  await page.goBack();
  await expect(region(page, "Your battle")).toContainText("Your orders are due");
  await fromMenu(page, "My games");
  await region(page, "Under way").getByRole("link", { name: "Resume" }).click();
  await settled(page);
  expect(page.url()).toBe(battle);
});

test("a table that the server refuses says why, and keeps the choices", async ({ visit }) => {
  const page = await visit();
  await button(page, "Options").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("checkbox", { name: /^Rated/ }).check();
  await button(dialog, "Create table").click();
  await expect(dialog.getByRole("alert")).toContainText(/regist/i);
  await expect(dialog.getByRole("radio", { name: "Relaxed" })).toBeChecked();
  await dialog.getByRole("checkbox", { name: /^Rated/ }).uncheck();
  await button(dialog, "Create table").click();
  await page.waitForURL(/#\/b\//);
});
