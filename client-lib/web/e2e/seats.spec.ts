import { expect } from "@playwright/test";
import { expectAccessible } from "./access";
import { test } from "./fixtures";
import {
  button,
  commitAll,
  deployTwo,
  host,
  momentOf,
  orders,
  radio,
  seatTwo,
  settled,
  takeSeat,
  unit,
} from "./play";
import { tap } from "./wire";

test("a reload regains the seat, the draft and the commitment", async ({ visit }) => {
  const { first } = await deployTwo(visit, "Close quarters");
  await button(first, "Turn to port").click();
  await unit(first, "Scrap").click();
  await first.reload();
  await expect(orders(first)).toContainText(/1 shot ordered.*1 turn plotted/);
  await expect(radio(first, "Next phase")).toBeChecked();

  await button(first, "Commit").click();
  await expect(orders(first)).toContainText("Waiting for Guest");
  await first.reload();
  await button(first, "Change orders").click();
  await expect(orders(first)).toContainText(/1 shot ordered.*1 turn plotted/);
});

test("a second tab moves the seat, and the first can take it back", async ({ visit }) => {
  const { first, second, invite } = await seatTwo(visit, "Close quarters");
  const tab = await second.context().newPage();
  await tab.goto(invite);
  await expect(tab.getByRole("heading", { name: "Scrap" })).toBeVisible();
  await button(second, "Take it back").click();
  await expect(tab.getByRole("heading", { name: "Another tab has your seat" })).toBeVisible();
  await settled(second);
  await commitAll(first, second);
});

test("a sheet that is lost with the link is sent again", async ({ visit }) => {
  const { first, second } = await seatTwo(visit, "Close quarters");
  const wire = await tap(first);
  await settled(first);
  await button(second, "Commit").click();
  const deployment = await momentOf(first);

  wire.up = () => wire.links > 1;
  await button(first, "Commit").click();
  await wire.cut();
  await expect.poll(() => momentOf(first)).not.toBe(deployment);
});

test("a missed diff is made good by a new snapshot", async ({ visit }) => {
  const { first, second } = await seatTwo(visit, "Close quarters");
  let lose: ((message: unknown) => void) | undefined;
  await first.routeWebSocket(/ws$/, (page) => {
    page.connectToServer().onMessage((message) => {
      (lose ?? page.send.bind(page))(message);
      lose = undefined;
    });
  });
  await first.reload();
  await settled(first);
  const lost = new Promise((resolve) => {
    lose = resolve;
  });
  await button(second, "Commit").click();
  await lost;

  const raiders = first.getByRole("region", { name: "Raiders" });
  await expect(raiders).toContainText("Plotting");
  await visit(`${first.url()}/watch`);
  await expect(raiders).toContainText("Committed");
});

test("a name that is refused can be corrected", async ({ visit }) => {
  const { invite } = await host(await visit(), "Close quarters");
  const guest = await visit(invite);
  await guest.getByLabel("Your name").fill("x".repeat(25));
  await button(guest, "Take your seat").click();
  await expect(guest.getByRole("alert")).toContainText("24");
  await expectAccessible(guest);
  await takeSeat(guest);
  await expect(guest.getByRole("region", { name: "Raiders" })).toContainText("Guest");
});

test("someone with a used invite is offered a place to watch", async ({ visit, server }) => {
  const { invite } = await seatTwo(visit, "Close quarters");
  const late = await visit(invite);
  await button(late, "Take your seat").click();
  await expect(
    late.getByRole("heading", { name: /That seat is taken|That battle has begun/ }),
  ).toBeVisible();
  await late.getByRole("link", { name: "Watch instead" }).click();
  await expect(late.getByRole("heading", { name: "You are watching" })).toBeVisible();

  await late.goto(new URL("#/b/nothing", server).href);
  await expect(late.getByRole("heading", { name: "There is no such battle" })).toBeVisible();
});

test("a name that holds HTML stays text", async ({ visit }) => {
  const name = "<img src=x onerror=a()>";
  const first = await visit();
  const second = await visit((await host(first, "Close quarters")).invite);
  await takeSeat(second, name);
  await button(first, "Commit").click();
  await expect(first.getByText(`Waiting for ${name}`)).toBeVisible();
  for (const page of [first, second]) {
    await expect(page.getByRole("region", { name: "Raiders" })).toContainText(name);
    await expect(page.locator("img[onerror]")).toHaveCount(0);
  }
});
