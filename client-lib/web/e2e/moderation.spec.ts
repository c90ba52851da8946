import { expect } from "@playwright/test";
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
  submit,
} from "./lobby";
import { button, settled } from "./play";
import { Server } from "./server";

test("names and chat stay plain text, and a name that looks like another's is refused", async ({
  visit,
}) => {
  const [writer, reader] = [await visit(), await visit()];
  const name = "<b>Mei</b> a/b#c";
  const markup = '<img src=x onerror="throw 1"><a href="#/admin">hello</a>';
  await nameGuest(writer, name);
  await say(writer, markup);
  const chat = reader.getByRole("log");
  await expect(chat).toContainText(markup);
  await expect(chat.locator("img, b, a")).toHaveCount(0);
  await fromLineMenu(reader, name, "Profile");
  await expect(reader.getByRole("heading", { level: 1 })).toHaveText(name);

  // A text field drops an ordinary line feed, but it keeps the line separator.
  const field = writer.getByLabel("Say something");
  await field.fill("one\u2028Host: two");
  await field.press("Enter");
  expect(await writer.getByRole("log").getByText("Host: two").textContent()).toBe("one Host: two");

  await nameGuest(writer, "Corvo");
  for (const lookAlike of [
    "CORVO",
    "C\u043erv\u043e",
    "Cor\u200bvo",
    "Corvo\u2028",
    "\u202eovroC",
  ]) {
    await fromMenu(reader, "Choose a name");
    await submit(reader.getByRole("dialog"), { Name: lookAlike });
    await expect(reader.getByRole("dialog").getByRole("alert")).toContainText("name");
    await button(reader, "Cancel").click();
  }
  await expect(accountMenu(reader)).toContainText("Guest");
});

test("muting hides a player's lines from one account, until it is undone", async ({ visit }) => {
  const [bore, reader] = [await visit(), await visit()];
  await nameGuest(bore, "Kestrel");
  await say(bore, "first of many");
  await fromLineMenu(reader, "Kestrel", "Mute");
  await expect(reader.getByRole("log")).not.toContainText("first of many");
  await say(bore, "second of many");
  await reader.reload();
  await say(reader, "quiet in here");
  await expect(reader.getByRole("log")).not.toContainText("of many");

  await fromMenu(reader, "Account and devices");
  await button(reader, "Unmute Kestrel").click();
  await reader.getByRole("link", { name: "Play", exact: true }).click();
  await expect(reader.getByRole("log")).toContainText("second of many");
});

// A server of its own, since an announcement would cover the pages of later tests.
test("an admin bans a player who was reported, pardons them, and announces", ({ visit }) =>
  Server.during(async (server) => {
    const [admin, pest, witness] = [
      await visit(server.address),
      await visit(server.address),
      await visit(server.address),
    ];
    await register(admin, "Hawke");
    await admin.goto(`${server.address}#/admin`);
    await expect(admin.getByRole("main").getByRole("alert")).toContainText("Only the host");
    await server.makeAdmin("Hawke");

    await nameGuest(pest, "Nox");
    await say(pest, "buy cheap torpedoes");
    await fromLineMenu(witness, "Nox", "Report");
    await submit(witness.getByRole("dialog"), { "What is wrong?": "advertising" });
    await expect(witness.getByRole("dialog")).toBeHidden();

    await admin.reload();
    const reports = region(admin, "Reports");
    await expect(reports).toContainText(/Nox.*buy cheap torpedoes.*advertising/);
    await button(reports, "Ban").click();
    await submit(admin.getByRole("dialog"), { Reason: "No adverts" });

    const notice = pest.getByRole("main");
    await expect(notice).toContainText(/You are banned.*No adverts/);
    await pest.reload();
    await expect(notice).toContainText(/You are banned.*No adverts/);
    await expect(witness.getByRole("log")).not.toContainText("torpedoes");
    await expect(region(admin, "Audit log")).toContainText(/ban Nox.*Hawke: No adverts/);

    await button(region(admin, "Players"), "Pardon").click();
    await submit(admin.getByRole("dialog"));
    await expect(region(admin, "Players")).toContainText("Nobody is muted or banned");
    await button(pest, "Try again").click();
    await say(pest, "sorry");

    await submit(region(admin, "Announcement"), { "To everyone connected": "Restart at noon" });
    await submit(admin.getByRole("dialog"));
    await expect(witness.getByRole("alert")).toContainText("Restart at noon");
    await expect(witness.getByRole("log")).toContainText("Restart at noon");
    for (const page of [admin, pest, witness]) await page.close();
  }));

test("an admin closes a table, kicks, mutes and resets a password", async ({
  visit,
  server,
  sharedServer,
}) => {
  const [admin, player] = [await visit(), await visit()];
  await register(admin, "Belisar");
  await register(player, "Juno");
  await sharedServer.makeAdmin("Belisar");
  await openTable(player, "Close quarters", { bots: [1] });
  await settled(player);
  await admin.reload();
  await fromMenu(admin, "Admin");
  await submit(region(admin, "Players"), { "Start of a name": "Jun" });
  async function take(section: string, measure: string): Promise<void> {
    await button(
      region(admin, section).getByRole("listitem").filter({ hasText: "Juno" }),
      measure,
    ).click();
    await submit(admin.getByRole("dialog"), { Reason: `${measure} for cause` });
  }

  await take("Tables", "Close table");
  await expect(player.locator(".verdict")).toBeVisible();
  await take("Players", "Kick");
  await expect(player.getByRole("alert")).toContainText("Kick for cause");
  await player.goto(`${server}#/`);

  await take("Players", "Mute");
  await expect(region(admin, "Players")).toContainText("Muted until");
  const field = player.getByLabel("Say something");
  await field.fill("let me speak");
  await field.press("Enter");
  await expect(region(player, "Lobby chat").getByRole("alert")).toContainText("Mute for cause");
  await expect(field).toHaveValue("let me speak");

  await take("Players", "Reset password");
  await expect(player.getByRole("heading", { level: 1 })).toHaveText("You have been signed out");
  await player.goto(await admin.getByLabel("Sign-in link").inputValue());
  await submit(region(player, "Password"), { "New password": PASSWORD, "Repeat it": PASSWORD });
  await expect(button(player, "Change password")).toBeVisible();
});
