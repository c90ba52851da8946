import { expect, type Locator, type Page } from "@playwright/test";

export const PASSWORD = "seven moons of Tethys";

interface TableOptions {
  /** How many seats each side has. */
  seats?: number[];
  /** Seats are counted from 0, as in the protocol. */
  seat?: number;
  bots?: number[];
  clock?: "Blitz" | "Relaxed";
  points?: number;
  /** The labels of the boxes to tick. */
  tick?: (string | RegExp)[];
}

/** Creates a table from the lobby, and waits until the page has left for it. */
export async function openTable(page: Page, scenario: string, options: TableOptions = {}) {
  await region(page, "Scenarios").getByRole("button", { name: scenario, exact: true }).click();
  const dialog = page.getByRole("dialog", { name: "New table" });
  const give = (seat: number, name: string) =>
    dialog
      .getByRole("radiogroup", { name: `Seat ${seat + 1}` })
      .getByRole("radio", { name })
      .click();
  if (options.points) {
    await dialog.getByRole("radio", { name: "Bought with points" }).click();
    await dialog.getByLabel("Points for each side").fill(String(options.points));
  }
  for (const [index, wanted] of options.seats?.entries() ?? []) {
    const side = dialog
      .getByRole("group")
      .filter({ hasText: /\d seat/ })
      .nth(index);
    const change = wanted - (await side.getByRole("radiogroup").count());
    const step = side.getByRole("button", { name: change > 0 ? "More seats" : "Fewer seats" });
    for (let steps = Math.abs(change); steps > 0; steps--) await step.click();
  }
  if (options.seat) await give(options.seat, "You");
  for (const seat of options.bots ?? []) await give(seat, "Bot");
  if (options.clock) await dialog.getByRole("radio", { name: options.clock }).click();
  if (options.tick) await dialog.getByText("Rule options").click();
  for (const name of options.tick ?? []) await dialog.getByRole("checkbox", { name }).check();
  await dialog.getByRole("button", { name: "Create table" }).click();
  await page.waitForURL(/#\/b\//);
}

export function region(page: Page, name: string): Locator {
  return page.getByRole("region", { name, exact: true });
}

export function accountMenu(page: Page): Locator {
  return page.getByRole("button", { name: /^Account:/ });
}

export async function fromMenu(page: Page, item: string | RegExp): Promise<void> {
  await accountMenu(page).click();
  await page.getByRole("banner").getByText(item, { exact: true }).click();
}

/** Fills fields by their labels, and presses the form's button. */
export async function submit(within: Locator, fields: Record<string, string> = {}): Promise<void> {
  for (const [label, text] of Object.entries(fields))
    await within.getByLabel(label, { exact: true }).fill(text);
  await within.locator("[type=submit]").click();
}

export async function nameGuest(page: Page, name: string): Promise<void> {
  await fromMenu(page, /^(Choose a|Change) name$/);
  await submit(page.getByRole("dialog"), { Name: name });
  await expect(accountMenu(page)).toContainText(name);
}

export async function register(page: Page, name: string): Promise<void> {
  await fromMenu(page, "Register");
  await submit(page.getByRole("dialog"), { Name: name, Password: PASSWORD, "Repeat it": PASSWORD });
  await expect(page.getByRole("dialog")).toBeHidden();
}

export async function signIn(page: Page, name: string, password = PASSWORD): Promise<void> {
  await fromMenu(page, "Sign in");
  await submit(page.getByRole("dialog"), { Name: name, Password: password });
}

/** Waits until the line has come back from the server. */
export async function say(page: Page, text: string): Promise<void> {
  await page.getByLabel("Say something").fill(text);
  await page.getByLabel("Say something").press("Enter");
  await expect(page.getByRole("log").getByText(text, { exact: true })).toBeVisible();
}

/** Picks from the menu of the author's last line of chat. */
export async function fromLineMenu(page: Page, author: string, item: string): Promise<void> {
  await page
    .getByRole("button", { name: `Options for ${author}` })
    .last()
    .click();
  await page.locator(":popover-open").getByText(item, { exact: true }).click();
}
