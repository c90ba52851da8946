import { expect, type Page } from "@playwright/test";
import { button, resign, settled, unit } from "./play";
import { checked, importFile, nameField, save, share, toShipyard, WASP } from "./shipyard";

/**
 * Saves a design twice and fights with it. A stranger then opens its link and its replay's, until the
 * design is deleted. Gives both links.
 */
export async function saveAndReplay(owner: Page, stranger: Page, between = async () => {}) {
  await importFile(owner, WASP);
  const design = await share(owner);
  await nameField(owner).fill("Guêpe 🐝");
  await save(owner);
  await checked(owner);
  await button(owner, "Test against a bot").click();
  await settled(owner);
  await resign(owner);
  const replay = await owner.getByLabel("Link to the replay").inputValue();
  await between();

  await stranger.goto(replay);
  await expect(button(stranger, "Step forward")).toBeVisible();
  await expect(unit(stranger, "Guêpe 🐝")).toBeAttached();
  await stranger.goto(design);
  await expect(nameField(stranger)).toHaveValue("Guêpe 🐝");
  await owner.goto(design);
  await expect(button(owner, "Saved")).toBeVisible();
  await toShipyard(owner);
  await button(owner, "Delete Guêpe 🐝").click();
  await button(owner.getByRole("dialog"), "Delete").click();
  await expect(owner.getByText("No designs yet")).toBeVisible();
  await stranger.reload();
  await expect(stranger.getByRole("alert")).toContainText("no such design");
  return [design, replay];
}
