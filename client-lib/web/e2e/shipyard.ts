import { readFile } from "node:fs/promises";
import { expect, type Locator, type Page } from "@playwright/test";
import { button } from "./play";

export const WASP = "name: Wasp\nhull: escort\nshields: 2\nsystems: [{type: cannon}]\n";

type Content = string | Buffer;

/** Waits until the server has reported on the file as it now is. */
export async function checked(page: Page): Promise<void> {
  await page.locator(".yard[aria-busy=false]").waitFor();
}

export function nameField(page: Page): Locator {
  return page.getByLabel("Name", { exact: true });
}

export function figures(page: Page): Locator {
  return page.locator(".yard-title dl");
}

export function cell(page: Page, name: string | RegExp): Locator {
  return page.getByRole("grid", { name: "Deck plan" }).getByRole("button", { name });
}

export async function toShipyard(page: Page): Promise<void> {
  await page.getByRole("navigation", { name: "Site" }).getByText("Shipyard").click();
  await page.getByRole("heading", { name: "Shipyard" }).waitFor();
}

export async function upload(page: Page, label: string, files: Record<string, Content>) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, label).click();
  await (await chooser).setFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(content),
    })),
  );
}

export async function importFile(page: Page, content: Content): Promise<void> {
  await toShipyard(page);
  await upload(page, "Import", { "mine.yaml": content });
  await checked(page);
}

export function exported(page: Page): Promise<Buffer> {
  return downloaded(page, "Export");
}

export async function downloaded(page: Page, label: string): Promise<Buffer> {
  const download = page.waitForEvent("download");
  await button(page, label).click();
  return readFile(await (await download).path());
}

export async function save(page: Page): Promise<void> {
  await button(page, "Save").click();
  await expect(button(page, "Saved")).toBeVisible();
}

/** Of work that has never been saved. */
export async function share(page: Page): Promise<string> {
  await button(page, "Share").click();
  await button(page, "Save and share").click();
  return sharedLink(page);
}

/** Reads the open Share dialog, and closes it. */
export async function sharedLink(page: Page): Promise<string> {
  const link = await page.getByRole("dialog").getByLabel("Link").inputValue();
  await button(page, "Close").click();
  return link;
}
