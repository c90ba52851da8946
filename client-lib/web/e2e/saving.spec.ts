import { expect, type Page } from "@playwright/test";
import { test } from "./fixtures";
import { accountMenu, fromMenu, region, register, signIn, submit } from "./lobby";
import { button, fresh } from "./play";
import { importFile, nameField, save, sharedLink, toShipyard, WASP } from "./shipyard";
import { tap } from "./wire";

function ships(page: Page) {
  return region(page, "Your ships").getByRole("listitem");
}

async function anotherTab(page: Page, address: string): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(address);
  return tab;
}

test("Share saves nothing unasked, and gives no dead link", async ({ visit, server }) => {
  const page = await visit();
  await importFile(page, WASP);
  await save(page);
  await nameField(page).fill("Hornet");
  await button(page, "Share").click();
  const link = await sharedLink(page);
  const friend = await visit(link);
  await expect(nameField(friend)).toHaveValue("Wasp");
  await button(friend, "Share").click();
  expect(await sharedLink(friend)).toBe(link);

  await save(page);
  const tab = await anotherTab(page, `${server}#/shipyard`);
  await button(tab, "Delete Hornet").click();
  await button(tab.getByRole("dialog"), "Delete").click();
  await expect(ships(tab)).toHaveCount(0);
  await button(page, "Share").click();
  await button(page, "Save and share").click();
  await friend.goto(await sharedLink(page));
  await expect(nameField(friend)).toHaveValue("Hornet");
});

test("two tabs keep their own work on one design", async ({ visit }) => {
  const page = await visit();
  await importFile(page, WASP);
  await save(page);
  const second = await anotherTab(page, page.url());
  await expect(nameField(second)).toHaveValue("Wasp");
  await nameField(page).fill("First");
  await nameField(second).fill("Second");
  await save(second);
  await page.reload();
  await expect(nameField(page)).toHaveValue("First");
  await expect(page.getByRole("alert")).toContainText("saved from somewhere else");

  await second.goto(page.url());
  await expect(nameField(second)).toHaveValue("First");
  await nameField(second).fill("Third");
  await expect(page).not.toHaveURL(second.url());
  await page.reload();
  await expect(nameField(page)).toHaveValue("First");
  await button(page, "Back to saved").click();
  await expect(nameField(page)).toHaveValue("Second");
});

test("a save whose answer is lost makes no conflict and no second file", async ({ visit }) => {
  const page = await visit();
  await importFile(page, WASP);
  const wire = await tap(page);
  for (const name of ["New", "Changed"]) {
    await nameField(page).fill(name);
    const cut = new Promise<void>((resolve) => {
      wire.down = (kind) => {
        if (kind.case !== "savedFile" || kind.value.name !== name) return;
        wire.down = () => {};
        // Nothing that follows the close reaches the page.
        resolve(wire.cut());
      };
    });
    await button(page, "Save").click();
    await cut;
    await expect(button(page, "Save")).toBeVisible();
    await nameField(page).fill(`${name} again`);
    await page.reload();
    await save(page);
  }
  await toShipyard(page);
  await expect(ships(page)).toHaveText([/^Changed again/]);
});

test("a guest's work comes along at sign-in, and is hidden after sign-out", async ({ visit }) => {
  const name = fresh("Naval architect");
  await register(await visit(), name);
  const page = await visit();
  await page.evaluate(
    (hex) => localStorage.setItem("hexfleet.unsaved.draft.0123456789ab", `0,0,${hex}`),
    Buffer.from("name: From version 0.1").toString("hex"),
  );
  await importFile(page, WASP);
  await save(page);
  const link = page.url();
  await nameField(page).fill("Hornet");
  await signIn(page, name);
  await expect(accountMenu(page)).toContainText(name);
  await save(page);
  await expect(page).toHaveURL(link);
  await nameField(page).fill("Secret");

  await fromMenu(page, "Sign out");
  await submit(page.getByRole("dialog"));
  await expect(page.getByText("No designs yet")).toBeVisible();
  await signIn(page, name);
  await expect(ships(page)).toHaveCount(3);
  for (const work of ["From version 0.1", "Secret", "Hornet"]) {
    await expect(ships(page).filter({ hasText: work })).toHaveCount(1);
  }
});
