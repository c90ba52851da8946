import { expect, type Page } from "@playwright/test";
import { test } from "./fixtures";
import { region } from "./lobby";
import { button, commitAll, deployTwo, log, radio, resign, seatTwo, settled, unit } from "./play";
import { Server } from "./server";

async function select(page: Page, ship: string, weapon?: string): Promise<void> {
  await button(page.getByRole("navigation", { name: "Ships" }), ship).click();
  if (weapon) await page.locator(`[data-weapon=${weapon}]`).click();
  await settled(page);
}

test("a launch that would blast a friend says so, and its track stays", async ({ visit }) => {
  const { first: page } = await deployTwo(visit, "Danger close");
  await select(page, "Dart", "torpedo-bay");
  const bay = page.locator(".card.selected");
  await expect(bay.getByText("Spread 1: Blast could destroy Spite (38%)")).toBeVisible();
  await expect(page.getByText(/shots? ready/)).toHaveCount(0);

  await page.keyboard.press("f");
  await unit(page, "Hulk").click();
  await expect(region(page, "Odds")).toContainText("Blast could destroy Spite");
  await expect(page.locator(".track.ordered")).toHaveCount(0);
  await button(page, "Fire anyway").click();

  await select(page, "Arsenal");
  await expect(page.locator(".track.ordered")).toHaveCount(3);
  await expect(page.locator(".notices").first()).toContainText(
    "Dart, spread 1: Blast could destroy Spite",
  );
});

test("the helm, hangar and hyperdrive say what they will do", async ({ visit }) => {
  const { first: page, second } = await deployTwo(visit, "Danger close");
  await select(page, "Arsenal");
  const helm = region(page, "Helm");
  await radio(helm, "Full ahead").click();
  await expect(helm).toContainText("speed 6");
  await expect(button(helm, "Slower")).toBeDisabled();

  await unit(page, "Dart").hover();
  await page.keyboard.press("g");
  await settled(page);
  await expect(page.locator(".crosshair")).toHaveCount(0);

  await select(page, "Arsenal", "hyperdrive");
  await button(page, "Explain Hyperdrive").click();
  await expect(region(page, "Plot a jump")).toContainText("that the crew passes the check");
  await page.keyboard.press("Escape");

  await select(page, "Arsenal", "hangar");
  await expect(region(page, "Hangar")).toContainText(/6 fighters aboard.*Will send against Hulk/);
  await commitAll(page, second);
  await select(page, "Arsenal", "hangar");
  await expect(region(page, "Hangar")).toContainText(
    "6 fighters sent against Hulk, 3 attacks left",
  );
});

test("a ship that gives itself away is named at once, in a replay too", async ({ visit }) => {
  // With motion, the shooting is played on the scene from before the ship was known.
  const { first: page, second } = await deployTwo(
    (address) => visit(address, { reducedMotion: "no-preference" }),
    "From cover",
  );
  await commitAll(second, page);
  await expect(log(page)).toContainText("[R1 P1] [CONTACT] Lurker");
  await resign(page);
  const hash = await page.getByText(/^Dice hash \w{64}$/).innerText();

  await page.getByRole("link", { name: "Watch the replay" }).click();
  await expect(page.getByRole("slider")).toBeVisible();
  await expect(page.getByText(hash)).toBeVisible();
  const view = page.getByRole("combobox", { name: "View" });
  await view.selectOption({ label: "Spectators" });
  await expect(page.getByRole("status")).toContainText("Fog of war");
  await view.selectOption({ label: "Targets" });
  await settled(page);
  for (const _ of [1, 2]) await button(page, "Step forward").click();
  await expect(log(page)).toContainText("[CONTACT] Lurker");
});

test.describe("with a restart", () => {
  test.use({ excused: /WebSocket connection to .* failed|ERR_CONNECTION_REFUSED/ });

  test("a ship that is found stays marked, for the finder alone", async ({ visit }) => {
    await Server.during(async (server) => {
      const { first, second, watch } = await seatTwo(
        (address) => visit(address ?? server.address),
        "Blind search",
      );
      const spectator = await visit(watch);
      await expect(spectator.locator(".notices").first()).toContainText("Fog of war");
      for (const page of [first, second]) await radio(page, "Next phase").click();
      await commitAll(first, second);
      // The check passes seven times in twelve, and may be made once a round.
      for (;;) {
        await select(first, "Seeker", "hyperdrive");
        await button(first, /^All choices/).click();
        await button(first.getByRole("list"), "Find an unseen ship").click();
        await commitAll(first, second);
        if (await log(first).getByText("[QUESTION]").count()) break;
        for (let phase = 2; phase <= 6; phase++) await commitAll(first, second);
      }
      await expect(log(first)).toContainText("[UNSEEN SHIP AT COLUMN 33 ROW 9]");

      await server.stop("SIGKILL");
      await server.start();
      for (const page of [first, second, spectator]) {
        await page.reload();
        await settled(page);
        await expect(page.locator(".located")).toHaveCount(page === first ? 1 : 0);
      }
      await first.keyboard.press("l");
      await expect(first.getByRole("listitem", { name: "Unseen ship" })).toContainText(
        "column 33, row 9, range 30",
      );
    });
  });
});
