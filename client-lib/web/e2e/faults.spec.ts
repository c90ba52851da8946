import { expect } from "@playwright/test";
import { test } from "./fixtures";
import {
  button,
  commitAll,
  deployTwo,
  expectMoment,
  log,
  orders,
  playBot,
  settled,
  unit,
} from "./play";
import { Server } from "./server";
import { tap } from "./wire";

/** Longer than the page waits for any answer. */
const FROZEN_MS = 12_000;

test.describe("with the server away", () => {
  test.use({ excused: /WebSocket connection to .* failed/ });

  test("both players carry on after the server is killed", async ({ visit }) => {
    await Server.during(async (server) => {
      const { first, second } = await deployTwo(
        (address) => visit(address ?? server.address),
        "Close quarters",
      );
      await button(first, "Turn to port").click();
      await unit(first, "Scrap").click();
      await button(first, "Commit").click();
      await expect(orders(first)).toContainText("Waiting for Guest");

      await server.stop("SIGKILL");
      for (const page of [first, second]) {
        await expect(page.getByText("Connection lost")).toBeVisible();
      }
      await button(second, "Commit").click();
      await expect(orders(second)).toContainText("Sending your orders");
      await server.start();

      for (const page of [first, second]) {
        await expectMoment(page, "R1 P2");
        await expect(page.getByText("Connection lost")).toBeHidden();
      }
      await expect(log(first)).toContainText(/\[R1 P1\] \[FIRE\] Audacity [\w ]+ > Scrap/);
      for (const _ of [3, 4, 5]) await commitAll(first, second);
      await expect(log(first).getByText("[HELM] Audacity [15° port]")).toHaveCount(1);
    });
  });
});

test("a page that is frozen for a while keeps its seat and its draft", async ({ visit }) => {
  const { first, second } = await deployTwo(visit, "Close quarters");
  await button(first, "Turn to port").click();
  await unit(first, "Scrap").click();
  const devtools = await first.context().newCDPSession(first);
  // Playwright keeps pages visible, and Chromium ignores Page.setWebLifecycleState for those. The
  // debugger halts timers and socket messages in the same way.
  await devtools.send("Debugger.enable");
  const halted = new Promise((resolve) => devtools.once("Debugger.paused", resolve));
  const thawed = devtools.send("Runtime.evaluate", { expression: "debugger" });
  await halted;
  await button(second, "Commit").click();
  await second.waitForTimeout(FROZEN_MS);
  await devtools.send("Debugger.resume");
  await thawed;

  await expect(first.getByRole("region", { name: "Raiders" })).toContainText("Committed");
  await expect(orders(first)).toContainText(/1 shot ordered.*1 turn plotted/);
  await commitAll(first);
  await expect(log(first)).toContainText(/\[R1 P1\] \[FIRE\] Audacity [\w ]+ > Scrap/);
});

test("a link that freezes without closing is given up, and the sheet sent again", async ({
  visit,
}) => {
  const { first, second } = await deployTwo(visit, "Close quarters");
  const wire = await tap(first);
  await settled(first);
  wire.up = () => wire.links > 1;
  await button(first, "Commit").click();
  await button(second, "Commit").click();
  await expect(orders(first)).toContainText("Sending your orders");
  await expectMoment(first, "R1 P2");
  expect(wire.links).toBe(2);
});

test("an outage is shown, and a sheet refused as busy is sent when it ends", async ({ visit }) => {
  const { first, second } = await deployTwo(visit, "Close quarters");
  const wire = await tap(first);
  await settled(first);
  wire.up = ({ case: kind, value }) => {
    if (kind !== "sheet") return true;
    wire.tell({ case: "refusal", value: { code: "busy", revision: value.revision } });
    wire.tell({ case: "outage", value: { message: "The disk is full." } });
    return false;
  };
  for (const page of [second, first]) await button(page, "Commit").click();
  await expect(first.getByRole("alert")).toContainText("The disk is full.");
  await expect(orders(first)).toContainText("Sending your orders");

  wire.up = () => true;
  wire.tell({ case: "outage", value: {} });
  await expectMoment(first, "R1 P2");
  await expect(first.getByRole("alert")).toBeHidden();
  expect(wire.links).toBe(1);
});

test("a link that has frozen unnoticed is tested when the network returns", async ({ visit }) => {
  const { first } = await deployTwo(visit, "Close quarters");
  const wire = await tap(first);
  await settled(first);
  wire.up = () => wire.links > 1;
  await first.context().setOffline(true);
  await first.context().setOffline(false);
  await expect.poll(() => wire.links).toBe(2);
  await expect(first.getByText("Connection lost")).toBeHidden();
});

test("a damaged battle is explained", async ({ visit }) => {
  const page = await visit();
  const wire = await tap(page);
  await playBot(page, "Close quarters");
  wire.tell({ case: "refusal", value: { code: "battle-damaged" } });
  await expect(page.getByRole("heading", { name: /damaged/ })).toBeVisible();
});
