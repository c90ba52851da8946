import { expect } from "@playwright/test";
import { test } from "./fixtures";
import {
  accountMenu,
  fromLineMenu,
  fromMenu,
  nameGuest,
  region,
  register,
  say,
  submit,
} from "./lobby";
import { button } from "./play";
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
  await expect(region(writer, "Lobby chat").getByRole("alert")).toBeVisible();
  await expect(field).toHaveValue("one\u2028Host: two");

  await nameGuest(writer, "Corvo");
  for (const lookAlike of [
    "CORVO",
    "C\u043erv\u043e",
    "Cor\u200bvo",
    "Cor\u2028vo",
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
    await expect(admin.getByRole("main").getByRole("alert")).toContainText("admin");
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
  }));
