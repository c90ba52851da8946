import { expect, type Page } from "@playwright/test";
import { expectAccessible, expectTouchable } from "./access";
import { test } from "./fixtures";
import { openTable, region, say } from "./lobby";
import {
  button,
  commitAll,
  fresh,
  fromBattleMenu,
  host,
  momentOf,
  orders,
  PHONE,
  radio,
  resign,
  seatTwo,
  settled,
  takeSeat,
  unit,
} from "./play";
import { tap } from "./wire";

function seat(page: Page, number: number) {
  return page.getByRole("listitem", { name: `Seat ${number}` });
}

function chat(page: Page) {
  return page.getByRole("log");
}

test("a team plays beside a bot, and each chat stays where it belongs", async ({ visit }) => {
  const owner = await visit();
  const { invite, watch } = await host(owner, "Patrol", { seats: [2, 2] });
  const [mate, foe, spectator] = [await visit(invite), await visit(invite), await visit(watch)];
  const name = fresh("Mate");
  await takeSeat(mate, name);
  await takeSeat(foe);
  await button(seat(foe, 4), "Move here").click();
  await expect(seat(spectator, 3)).toContainText("Open seat");
  await expect(button(spectator, "Sit here")).toBeHidden();
  await say(mate, "at the table");
  await expectAccessible(owner);

  for (const page of [mate, foe]) await button(page, "Ready").click();
  for (const number of [2, 4]) await expect(seat(owner, number)).toContainText("Ready");
  await button(owner, "Start with bots").click();
  if (await owner.locator(":popover-open").count()) await button(owner, "Cadet").click();
  for (const page of [owner, mate, foe, spectator]) await settled(page);
  await expect(button(owner, /watching/)).toHaveText("1 watching");

  await radio(owner, "Team").click();
  await say(owner, "for the team");
  await say(spectator, "from the stands");
  await say(foe, "for everyone");
  for (const page of [owner, mate, spectator])
    await expect(chat(page)).toContainText("for everyone");
  await expect(chat(mate)).toContainText("for the team");
  for (const page of [foe, spectator]) await expect(chat(page)).not.toContainText("for the team");
  for (const page of [owner, foe]) await expect(chat(page)).not.toContainText("from the stands");

  await button(mate, "Turn to port").click();
  await mate.keyboard.press("p");
  await expect(owner.locator(".mate .ghost")).toHaveCount(1);
  await expect(owner.locator(".ping")).toContainText(name);
  await expect(foe.locator(".mate, .ping")).toHaveCount(0);

  await button(owner, "Commit").click();
  await expect(orders(owner)).toContainText(new RegExp(`Waiting for ${name} and Guest`));
  await resign(mate);
  await expect(orders(owner)).toContainText(`${name} has left the battle, and a bot stands in.`);
  await expect(button(mate, "Commit")).toBeHidden();
  await resign(owner);
  await expect(spectator.locator(".verdict")).toHaveText(/Won by Chaos raiders.*resignation/);
  await expect(chat(foe)).toContainText("from the stands");
});

test("a fleet is bought to the limit and deployed in secret", async ({ visit }) => {
  const first = await visit();
  const options = { points: 350, tick: ["Free deployment"] };
  const second = await visit((await host(first, "Close quarters", options)).invite, PHONE);
  await takeSeat(second);
  await expect(button(first, "Ready")).toBeDisabled();

  await button(first, "Buy ships").click();
  const shipyard = first.getByRole("dialog");
  for (const _ of [1, 2]) await button(shipyard, "Buy Gothic cruiser").click();
  await expect(shipyard.getByRole("alert")).toContainText("480 points, and the limit is 350");
  await expectAccessible(first);
  await button(shipyard, "One Gothic cruiser fewer").click();
  await button(shipyard, "Buy Chaos escort").click();
  await button(shipyard, "Done").click();
  const judged = first.locator(".fleet-panel[aria-busy=false]");
  await expect(judged).toContainText("325 of 350 points");
  await first.getByLabel("Name of ship 2").fill("Gadfly");
  await first.keyboard.press("Enter");

  const place = region(first, "Battlefield").getByRole("status");
  const before = await place.innerText();
  await first.locator('[data-berth="Gadfly"]').dragTo(button(first, "Move west"));
  await expect(place).not.toHaveText(before, { useInnerText: true });
  await button(first, "Move north").click();
  await first.keyboard.press("a");
  await expect(place).toContainText(/Gadfly.*heading 075°/);
  await judged.waitFor();
  const berth = await first.locator('[data-berth="Gadfly"]').getAttribute("transform");
  await first.reload();
  await expect(first.locator('[data-berth="Gadfly"]')).toHaveAttribute("transform", berth ?? "");
  await button(first, "Ready").click();

  await expect(seat(second, 1)).toContainText("Ready");
  await expect(second.getByText("Gadfly")).toHaveCount(0);
  await button(second, "Buy ships").tap();
  await button(second, "Buy Ork Kroozer").tap();
  await expectTouchable(second);
  await button(second, "Done").tap();
  await expectTouchable(second);
  await button(second, "Ready").tap();

  await settled(second);
  const drawn = await unit(second, "Gadfly").evaluate((token) => {
    const { e, f } = new DOMMatrix(token.style.transform);
    return [e, f];
  });
  const [x, y] = berth?.match(/[\d.]+/g)?.map(Number) ?? [];
  expect(drawn).toEqual([expect.closeTo(x, 1), expect.closeTo(y, 1)]);
});

test("a spectator sits down at a listed table, and the owner removes them and closes it", async ({
  visit,
}) => {
  const owner = await visit();
  const options = { seats: [1, 2], clock: "Relaxed", tick: ["Listed", "Delayed view"] } as const;
  const { watch } = await host(owner, "Patrol", options);
  await expect(button(owner, "New link")).toBeHidden();

  const visitor = await visit(watch);
  await expect(region(visitor, "Settings")).toContainText(
    "Spectators see everything, two rounds late",
  );
  await button(seat(visitor, 3), "Sit here").click();
  await expect(seat(visitor, 3)).toContainText("you");
  await button(seat(owner, 3), /^Remove/).click();
  await button(owner.getByRole("dialog"), "Remove").click();
  await visitor.getByRole("link", { name: "Watch instead" }).click();
  await button(seat(visitor, 3), "Sit here").click();
  await expect(seat(visitor, 3)).toContainText("you");

  await button(owner, "Close the table").click();
  await button(owner.getByRole("dialog"), "Close the table").click();
  await expect(visitor.getByRole("heading", { name: "This table is closed" })).toBeVisible();
});

test("the players pause, decline and agree a draw, and swap sides in a rematch", async ({
  visit,
}) => {
  const { first, second, watch } = await seatTwo(visit, "Close quarters", { clock: "Relaxed" });
  const stream = await visit(watch.replace(/watch$/, "stream"));
  await expect(first).toHaveTitle(/^Your orders/);
  await expect(first.getByRole("timer")).toHaveText(/^[34]:\d\d$/);
  await fromBattleMenu(first, "Ask for a pause");
  await button(second, "Accept a pause").click();
  await expect(stream.getByRole("timer", { name: "Clock, paused" })).toBeVisible();
  await button(first, "Resume").click();
  await expect(second.getByRole("timer", { name: "Clock", exact: true })).toBeVisible();

  await fromBattleMenu(second, "Offer a draw");
  await expect(second.getByText("You have offered a draw.")).toBeVisible();
  await button(first, "Decline").click();
  await expect(second.getByText(/has declined a draw/)).toBeVisible();
  await fromBattleMenu(first, "Offer a draw");
  await button(second, "Accept a draw").click();
  await expect(stream.locator(".verdict")).toContainText("drawn by agreement");
  await expectAccessible(stream);

  await button(first, "Rematch").click();
  await button(second, "Accept the rematch").click();
  await expect(region(first, "Raiders")).toContainText("you");
  await commitAll(first, second);
  await expect(stream.locator(".verdict")).toBeHidden();
  await expect(unit(stream, "Scrap")).toBeVisible();
});

test("in the last seconds the clock warns", async ({ visit }) => {
  const page = await visit();
  await openTable(page, "Close quarters", { bots: [1], clock: "Blitz" });
  await settled(page);
  const wire = await tap(page);
  wire.down = ({ case: kind, value }) => {
    if (kind === "snapshot" && value.state?.clock)
      value.state.clock.deadline = value.playTime + 8000n;
  };
  await page.reload();
  await expect(page.locator(".clock-face.urgent")).toContainText("Under 10 seconds left");
});

test("a spectator of a delayed view sees no ship until the players reach round 3", async ({
  visit,
}) => {
  const options = { tick: ["Delayed view"] };
  const { first, second, watch } = await seatTwo(visit, "Rockslide", options);
  const spectator = await visit(watch);
  await expect(
    spectator.getByText("The ships appear when the players reach round 3"),
  ).toBeVisible();
  for (const page of [first, second]) await radio(page, "Round end").click();
  while (!(await momentOf(first))?.startsWith("R3")) {
    await expect(spectator.locator("[data-unit]")).toHaveCount(0);
    await commitAll(first, second);
  }
  await expect(spectator.getByText("You see every ship")).toBeVisible();
  await expect(spectator.locator(".token.own").first()).toBeVisible();
  await expect(spectator.locator(".token.foe").first()).toBeVisible();
});

test("a player who has looked away is called back by title, chime and notification", async ({
  visit,
}) => {
  const { first, second } = await seatTwo(visit, "Close quarters");
  await first.context().grantPermissions(["notifications"]);
  const heard: string[] = [];
  await first.exposeFunction("heard", (what: string) => heard.push(what));
  await first.evaluate(() => {
    document.hasFocus = () => false;
    const spy = (say) => ({
      construct: (made, given) => say(given) && Reflect.construct(made, given),
    });
    window.Notification = new Proxy(
      Notification,
      spy(([title]) => window.heard(title)),
    );
    window.OscillatorNode = new Proxy(
      OscillatorNode,
      spy(() => window.heard("tone")),
    );
  });
  await button(first, "Menu").click();
  await first.getByLabel("Notify me").check();
  await first.keyboard.press("Escape");
  for (const page of [first, second]) await radio(page, "Next phase").click();
  await button(first, "Commit").click();
  await expect(first).toHaveTitle("Close quarters · Hexfleet");
  await commitAll(second);
  await expect(first).toHaveTitle("Your orders · Close quarters · Hexfleet");
  await expect.poll(() => heard).toEqual(["tone", "tone", "Your orders: Close quarters"]);

  await button(first, "Mute the sound").click();
  await commitAll(first, second);
  await expect.poll(() => heard.slice(3)).toEqual(["Your orders: Close quarters"]);
});
