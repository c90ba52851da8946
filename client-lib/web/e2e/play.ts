import { expect, type Locator, type Page } from "@playwright/test";
import type { Visit } from "./fixtures";
import { openTable } from "./lobby";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole("button", { name, exact: true });
}

export function radio(within: Page | Locator, name: string): Locator {
  return within.getByRole("radio", { name, exact: true });
}

export function unit(page: Page, name: string): Locator {
  return page.locator(`[data-unit="${name}"]`);
}

export function log(page: Page): Locator {
  return page.getByRole("region", { name: "Battle log" });
}

export function orders(page: Page): Locator {
  return page.getByRole("region", { name: "Orders" });
}

/** Waits until the battle has begun, nothing is being played and the preview is up to date. */
export async function settled(page: Page): Promise<void> {
  await page.locator(".battle[aria-busy=false]").waitFor();
}

export async function momentOf(page: Page): Promise<string | null> {
  return page.locator(".battle").getAttribute("data-moment");
}

export async function expectMoment(page: Page, moment: string): Promise<void> {
  await expect(page.locator(".battle")).toHaveAttribute("data-moment", moment);
}

export async function playBot(page: Page, scenario: string): Promise<void> {
  await openTable(page, scenario, { bots: [1] });
  await settled(page);
}

type TableOptions = Parameters<typeof openTable>[2];

let names = 0;

/** Names are unique on a server, and the tests share one. */
export function fresh(name: string): string {
  return `${name} ${++names}`;
}

/** Opens a table for friends, and returns its links. */
export async function host(page: Page, scenario: string, options?: TableOptions) {
  await openTable(page, scenario, options);
  const invite = await page.getByLabel("Link to play").inputValue();
  const watch = await page.getByLabel("Link to watch").inputValue();
  return { invite, watch };
}

export async function takeSeat(page: Page, name = fresh("Guest")): Promise<void> {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Take your seat").click();
  await page.locator(".battle, .table").waitFor();
}

export async function fromBattleMenu(page: Page, item: string): Promise<void> {
  await button(page, "Menu").click();
  await button(page.getByRole("dialog"), item).click();
}

export async function resign(page: Page): Promise<void> {
  await fromBattleMenu(page, "Resign");
  await button(page.getByRole("dialog", { name: "Resign?" }), "Resign").click();
}

/** Seats two people, both at deployment. */
export async function seatTwo(visit: Visit, scenario: string, options?: TableOptions) {
  const first = await visit();
  const links = await host(first, scenario, options);
  const second = await visit(links.invite);
  await takeSeat(second);
  for (const page of [first, second]) await settled(page);
  return { first, second, ...links };
}

/** Commits for each player in turn, and waits until they all see a later phase. */
export async function commitAll(...players: Page[]): Promise<void> {
  const moments = await Promise.all(players.map(momentOf));
  for (const page of players) await button(page, "Commit").click();
  for (const [index, page] of players.entries()) {
    await expect(page.locator(".battle")).not.toHaveAttribute("data-moment", moments[index] ?? "");
    await settled(page);
  }
}

/** Seats two people who are asked for orders in every phase, and plays deployment. */
export async function deployTwo(visit: Visit, scenario: string) {
  const table = await seatTwo(visit, scenario);
  for (const page of [table.first, table.second]) await radio(page, "Next phase").click();
  await commitAll(table.first, table.second);
  return table;
}

/** Takes every shot that is offered and commits, phase after phase. Returns the verdict. */
export async function playOut(page: Page, press: "click" | "tap" = "click"): Promise<string> {
  const verdict = page.locator(".verdict");
  const commit = button(page.locator(".battle[aria-busy=false]"), "Commit");
  const offer = button(page, /shots? ready/).filter({ has: page.locator("kbd") });
  for (;;) {
    await verdict.or(commit).waitFor({ timeout: 0 });
    if (await verdict.isVisible()) return verdict.innerText();
    if (await offer.isVisible()) {
      await offer[press]();
      await settled(page);
      await page.locator(".card.selected .choice").first()[press]();
    } else {
      await commit[press]();
    }
  }
}
