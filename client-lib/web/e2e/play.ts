import { expect, type Locator, type Page } from "@playwright/test";
import type { Visit } from "./fixtures";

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
  await page.locator(".battle[aria-busy=false]:not([data-moment=mustering])").waitFor();
}

export async function momentOf(page: Page): Promise<string | null> {
  return page.locator(".battle").getAttribute("data-moment");
}

export async function expectMoment(page: Page, moment: string): Promise<void> {
  await expect(page.locator(".battle")).toHaveAttribute("data-moment", moment);
}

export async function playBot(page: Page, scenario: string): Promise<void> {
  await radio(page, scenario).click();
  await button(page, "Play a bot").click();
  await settled(page);
}

/** Creates a battle for friends, and returns its links. */
export async function host(page: Page, scenario: string, name = "Host") {
  await radio(page, scenario).click();
  await page.getByLabel("Your name").fill(name);
  await button(page, "Play a friend").click();
  const invite = await page.getByLabel("Link to play").inputValue();
  const watch = await page.getByLabel("Link to watch").inputValue();
  return { invite, watch };
}

export async function takeSeat(page: Page, name = "Guest"): Promise<void> {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Take your seat").click();
  await settled(page);
}

/** Seats two people, both at deployment. */
export async function seatTwo(visit: Visit, scenario: string, names: string[] = []) {
  const first = await visit();
  const links = await host(first, scenario, names[0]);
  const second = await visit(links.invite);
  await takeSeat(second, names[1]);
  await expect(first.getByRole("dialog")).toBeHidden();
  await settled(first);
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
