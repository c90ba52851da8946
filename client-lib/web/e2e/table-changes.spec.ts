import { expect, type Page } from "@playwright/test";
import { test } from "./fixtures";
import { openTable, region } from "./lobby";
import { button, fromBattleMenu, host, PHONE, resign, seatTwo, settled, takeSeat } from "./play";
import { tap } from "./wire";

function seat(page: Page, number: number) {
  return page.getByRole("listitem", { name: `Seat ${number}` });
}

async function buyEscort(page: Page): Promise<void> {
  await button(page, "Buy ships").click();
  await button(page, "Buy Chaos escort").click();
  await button(page, "Done").click();
}

test("Ready takes a name just typed, and is undone by hand and by selling the only ship", async ({
  visit,
}) => {
  const owner = await visit();
  const guest = await visit((await host(owner, "Close quarters", { points: 350 })).invite, PHONE);
  await takeSeat(guest);
  await buyEscort(owner);
  await owner.locator(".fleet-panel[aria-busy=false]").waitFor();
  await owner.getByLabel("Name of ship 1").fill("Gadfly");
  await button(owner, "Ready").click({ delay: 100 });
  await expect(seat(guest, 1)).toContainText("Ready");
  await owner.reload();
  await expect(owner.getByLabel("Name of ship 1")).toHaveValue("Gadfly");

  await button(owner, "Not ready").click();
  await expect(seat(guest, 1)).toContainText("Not ready");
  await button(owner, "Ready").click();
  await expect(seat(guest, 1)).toContainText("Ready");
  await button(owner, "Sell Gadfly").click();
  await expect(seat(guest, 1)).toContainText("Not ready");
});

test("a fleet moves seat, a refused start leaves the owner unready, and an invite is replaced", async ({
  visit,
}) => {
  const owner = await visit();
  const { invite } = await host(owner, "Patrol", { points: 350, seats: [2, 2] });
  await takeSeat(await visit(invite));
  await buyEscort(owner);
  await button(seat(owner, 3), "Move here").click();
  await expect(seat(owner, 3)).toContainText("you");
  await expect(owner.locator(".fleet-panel[aria-busy=false]")).toContainText("85 of 175 points");

  await button(owner, "Start with bots").click();
  await button(owner, "Cadet").click();
  await expect(region(owner, "Start").getByRole("alert")).toContainText("is not ready");
  await expect(seat(owner, 3)).toContainText("Not ready");

  await button(owner, "New link").click();
  await expect(owner.getByLabel("Link to play")).not.toHaveValue(invite);
});

test("a table whose answer was lost is not opened twice", async ({ visit }) => {
  const page = await visit();
  const wire = await tap(page);
  const battles: string[] = [];
  wire.down = ({ case: kind, value }) => {
    if (kind !== "seated" || battles.push(value.battle) > 1) return;
    wire.tell = () => {};
    wire.cut();
  };
  const { tell } = wire;
  await region(page, "Scenarios").getByRole("button", { name: "Patrol", exact: true }).click();
  await button(page, "Create table").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toBeVisible();
  wire.tell = tell;
  await region(page, "Your battle").waitFor({ state: "attached" });

  await button(page, "Create table").click();

  await expect(page).toHaveURL(new RegExp(`#/b/${battles[0]}$`));
});

test("nobody is left waiting unawares for a player who has gone", async ({ visit }) => {
  const { first, second } = await seatTwo(visit, "Close quarters", { clock: "Blitz" });
  await fromBattleMenu(first, "Ask for a pause");
  await button(second, "Accept a pause").click();
  await button(second, "Resume").waitFor();
  const battle = second.url();
  await second.goto("about:blank");
  await first.getByTitle("Away").waitFor();
  await button(first, "Resume").click();
  await expect(first.getByText(/to come back. The clock runs again in 5 minutes/)).toBeVisible();
  await second.goto(battle);
  await expect(first.getByRole("timer", { name: "Clock", exact: true })).toBeVisible();

  await resign(second);
  await button(second, "Rematch").click();
  await button(first, "Accept the rematch").waitFor();
  await second.getByRole("link", { name: "New table" }).click();
  await expect(first.locator(".rematch")).toContainText("has left");
  await expect(button(first, "Rematch")).toBeDisabled();
});

test("a rematch of two against one says that it keeps the sides", async ({ visit }) => {
  const page = await visit();
  await openTable(page, "Patrol", { seats: [1, 2], bots: [1, 2] });
  await settled(page);
  await resign(page);
  await expect(page.locator(".rematch")).toContainText("keeps the sides");
});
