import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { test } from "./fixtures";
import {
  accountMenu,
  fromLineMenu,
  fromMenu,
  nameGuest,
  openTable,
  PASSWORD,
  region,
  register,
  say,
  signIn,
  submit,
} from "./lobby";
import { behindNginx } from "./nginx";
import { button, host, settled } from "./play";
import { Server } from "./server";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

async function otherTab(page: Page, address: string): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(address);
  return tab;
}

test("team chat stays with the team, and leaves the screen with its player", async ({
  visit,
  server,
}) => {
  await register(await visit(), "Sable");
  const page = await visit(server, PHONE);
  await openTable(page, "Line of battle", { seats: [2, 1], bots: [1, 2] });
  await settled(page);
  const team = page.getByRole("radio", { name: "Team" });
  const openChat = () => page.getByRole("button", { name: /^Chat/ }).tap();
  await openChat();
  await team.tap();
  await page.getByLabel("Say something").fill("flank left");
  await button(page, "Close").tap();
  await openChat();
  await expect(team).toBeChecked();
  await expect(page.getByLabel("Say something")).toHaveValue("flank left");
  await page.reload();
  await openChat();
  await expect(team).toBeChecked();
  await say(page, "flank left");
  await expect(page.getByRole("log")).toContainText(
    new RegExp(`${new Date().getFullYear()}.*Team`),
  );

  await signIn(await otherTab(page, server), "Sable");
  await expect(page.getByText("flank left")).toBeHidden();
});

test("a guest's key outlives the browser's storage, but not signing out", async ({ visit }) => {
  const page = await visit();
  const cookies = () => page.context().cookies();
  async function loseStorage(): Promise<void> {
    await page.evaluate(() => localStorage.clear());
    await page.reload();
  }
  await nameGuest(page, "Tamsin");
  await expect
    .poll(cookies)
    .toMatchObject([{ httpOnly: true, sameSite: "Strict", path: "/cookie" }]);

  await loseStorage();
  await expect(accountMenu(page)).toContainText("Tamsin");

  await fromMenu(page, "Sign out");
  await submit(page.getByRole("dialog"));
  await expect.poll(cookies).toEqual([]);
  await loseStorage();
  await expect(accountMenu(page)).toHaveText("Account: Guest");
});

test("behind TLS and a sub-path that the proxy takes off, the cookie keeps to that path", ({
  visit,
}) =>
  behindNginx(true, async ({ address }) => {
    const page = await visit(address, { ignoreHTTPSErrors: true });
    await nameGuest(page, "Tamsin");
    await expect
      .poll(() => page.context().cookies())
      .toMatchObject([{ secure: true, path: "/games/fleet/cookie" }]);
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await expect(accountMenu(page)).toContainText("Tamsin");
    await page.close();
  }));

test("a refused registration keeps the name, and every tab outlasts a new password", async ({
  visit,
  server,
}) => {
  const page = await visit();
  await nameGuest(page, "Ilse");
  await fromMenu(page, "Register");
  await submit(page.getByRole("dialog"), {
    Name: "Ilsabet",
    Password: "short",
    "Repeat it": "short",
  });
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("8 to");
  await expect(accountMenu(page)).toHaveText("Account: Ilse");
  await submit(page.getByRole("dialog"), { Password: PASSWORD, "Repeat it": PASSWORD });
  await expect(accountMenu(page)).toContainText("Ilsabet");

  const battle = await otherTab(page, server);
  await openTable(battle, "Close quarters", { bots: [1] });
  await settled(battle);
  const thief = await visit(server, { storageState: await page.context().storageState() });
  await expect(accountMenu(thief)).toContainText("Ilsabet");
  await fromMenu(page, "Account and devices");
  const next = "a longer and better one";
  await submit(region(page, "Password"), {
    "Current password": PASSWORD,
    "New password": next,
    "Repeat it": next,
  });

  await expect(thief.getByRole("heading", { level: 1 })).toHaveText("You have been signed out");
  await expect(button(battle, "Commit")).toBeVisible();
  await say(battle, "still here");
  await page.reload();
  await expect(accountMenu(page)).toContainText("Ilsabet");
});

test("a search counts only others, and says when it has ended", async ({ visit, server }) => {
  const first = await visit();
  await button(first, "Find a match").click();
  const second = await otherTab(first, server);
  await expect(region(second, "Quick match")).toContainText("searching in another window");
  await expect(region(first, "Quick match")).toContainText("Meet a stranger");

  await button(second, "Find a match").click();
  await expect(first.getByText("It has moved to another window")).toBeVisible();
  await expect(button(first, "Find a match")).toBeVisible();

  await second.getByRole("link", { name: "Learn", exact: true }).click();
  await expect(second.getByText("Your search has stopped")).toBeVisible();
});

test("a link by name leads to the account, which can be blocked", async ({ visit, server }) => {
  const [pest, reader] = [await visit(), await visit()];
  await nameGuest(pest, "Grackle");
  await say(pest, "caw caw");
  await fromLineMenu(reader, "Grackle", "Block");
  await expect(reader.getByRole("log")).not.toContainText("caw caw");
  await reader.goto(`${server}#/player/Grackle`);
  await expect(button(reader, "Unblock")).toBeVisible();

  await nameGuest(pest, "Dove");
  await reader.reload();
  await expect(reader.getByRole("heading", { level: 1 })).toHaveText("Dove");
  await fromMenu(reader, "Account and devices");
  await button(reader, "Unblock Dove").click();
  await expect(region(reader, "Blocked players")).toContainText("Nobody");
});

test("a rated invite offers to sign in or register", async ({ visit }) => {
  const [owner, friend] = [await visit(), await visit()];
  await register(owner, "Oriel");
  await register(friend, "Fenn");
  async function invite(): Promise<string> {
    await owner.goto(owner.url().replace(/#.*/, "#/"));
    return (await host(owner, "Close quarters", { clock: "Relaxed", tick: [/^Rated/] })).invite;
  }

  const returning = await visit(await invite(), PHONE);
  await button(returning, "Sign in").tap();
  await submit(returning.getByRole("dialog"), { Name: "Fenn", Password: PASSWORD });
  await settled(returning);

  const newcomer = await visit(await invite());
  await button(newcomer, "Take your seat").click();
  await button(newcomer, "Register").click();
  await submit(newcomer.getByRole("dialog"), {
    Name: "Nuala",
    Password: PASSWORD,
    "Repeat it": PASSWORD,
  });
  await settled(newcomer);
});

test("a banned guest can look around and sign in, and an admin sees skipped files", ({ visit }) =>
  Server.during(async (server) => {
    await server.stop("SIGTERM");
    await writeFile(join(server.folder, "ships", "wreck.yaml"), "name: Wreck\nhul: none\n");
    await server.start();
    const [admin, pest] = [await visit(server.address), await visit(server.address)];
    await register(admin, "Hawke");
    await nameGuest(pest, "Nox");
    await server.makeAdmin("Hawke");
    await admin.goto(`${server.address}#/admin`);
    await expect(region(admin, "Skipped files")).toContainText("wreck.yaml:2");
    await submit(region(admin, "Players"), { "Start of a name": "Nox" });
    await button(admin, "Ban").click();
    const address = admin.getByRole("checkbox", { name: /at their address/ });
    await address.check();
    await submit(admin.getByRole("dialog"));
    await expect(admin.getByRole("dialog").getByRole("alert")).toContainText("--trusted-proxy");
    await address.uncheck();
    await submit(admin.getByRole("dialog"));

    await pest.getByRole("link", { name: "Read the rules" }).click();
    await pest.getByRole("link", { name: "Play", exact: true }).click();
    await button(pest, "Play a bot").click();
    await expect(pest.getByRole("heading", { level: 1 })).toContainText("You are banned");
    await button(pest, "Sign in").click();
    await submit(pest.getByRole("dialog"), { Name: "Hawke", Password: PASSWORD });
    await expect(accountMenu(pest)).toContainText("Hawke");
    for (const page of [admin, pest]) await page.close();
  }));
