import { expect } from "@playwright/test";
import { test } from "./fixtures";
import {
  accountMenu,
  fromMenu,
  nameGuest,
  openTable,
  PASSWORD,
  region,
  register,
  signIn,
  submit,
} from "./lobby";
import { button, settled } from "./play";

test("a link carries a guest and their games to another device, once", async ({
  visit,
  server,
}) => {
  const desk = await visit();
  await nameGuest(desk, "Wren");
  await openTable(desk, "Close quarters", { bots: [1] });
  await settled(desk);
  await desk.goto(`${server}#/account`);
  await button(desk, "Make a link").click();
  const link = await desk.getByLabel("Sign-in link").inputValue();
  expect(link).toContain(new URL("#/link/", server).href);

  const other = await visit();
  await nameGuest(other, "Perrin");
  await other.goto(link);
  await expect(other.getByRole("main")).toContainText("Perrin has no password");
  await other.getByRole("link", { name: "Stay as I am" }).click();
  await expect(accountMenu(other)).toContainText("Perrin");

  const phone = await visit(link, { viewport: { width: 390, height: 844 }, hasTouch: true });
  await expect(accountMenu(phone)).toContainText("Wren");
  await expect(region(phone, "Under way")).toContainText("Close quarters");
  await phone.getByRole("link", { name: "Resume" }).tap();
  await settled(phone);

  await other.goto(link);
  await button(other, "Switch account").click();
  await expect(other.getByRole("alert")).toContainText("link");
  await expect(accountMenu(other)).toContainText("Perrin");
});

test("an account is signed in to, given a new password, left and deleted", async ({
  visit,
  server,
}) => {
  const home = await visit();
  await register(home, "Okoro");

  const away = await visit();
  const otherTab = await away.context().newPage();
  await otherTab.goto(server);
  await signIn(away, "Okoro", "not the password");
  await expect(away.getByRole("dialog").getByRole("alert")).toContainText("password");
  await submit(away.getByRole("dialog"), { Password: PASSWORD });
  await expect(accountMenu(otherTab)).toContainText("Okoro");

  await fromMenu(away, "Account and devices");
  const next = "a longer and better one";
  await submit(region(away, "Password"), {
    "Current password": PASSWORD,
    "New password": next,
    "Repeat it": next,
  });
  await expect(home.getByRole("heading", { level: 1 })).toHaveText("You have been signed out");
  await button(home, "Continue").click();
  await signIn(home, "Okoro", next);
  await expect(accountMenu(home)).toContainText("Okoro");

  await otherTab.close();
  await fromMenu(away, "Sign out");
  await submit(away.getByRole("dialog"));
  await expect(accountMenu(away)).toContainText("Guest");

  await fromMenu(home, "Account and devices");
  await button(home, "Delete account").click();
  await submit(home.getByRole("dialog"), { Password: next });
  await expect(accountMenu(home)).toContainText("Guest");
  await away.goto(`${server}#/player/Okoro`);
  await expect(away.getByRole("main").getByRole("alert")).toBeVisible();
});
