import { expect, type Locator, type Page } from "@playwright/test";
import { test } from "./fixtures";
import { button, commitAll, deployTwo, log, orders, radio, settled, unit } from "./play";

/** For each ship, a weapon of each kind and what its readout must go on to say. */
const AIMED: Record<string, [type: string, readout: RegExp][]> = {
  Arsenal: [
    ["battery", /\[FIRE\] Arsenal Bank > Hulk \[DICE \d \d \d\]/],
    ["gatling", /\[FIRE\] Arsenal Gatling > Hulk \[CHECK \d \d v \d+\]/],
    ["cannon", /\[FIRE\] Arsenal Cannon > Hulk \[CHECK \d \d v \d+\]/],
    ["projector", /\[FIRE\] Arsenal Projector > Hulk \[CHECK \d \d v \d+\]/],
    ["missile-bay", /\[LAUNCH\] Arsenal Missile bay \[missile × 1\]/],
    ["hangar", /\[LAUNCH\] Arsenal Hangar \[fighters × 6\]/],
  ],
  Boulder: [
    ["macro", /\[FIRE\] Boulder Guns > Hulk \[DICE \d \d\]/],
    ["claw", /\[FIRE\] Boulder Claw > Hulk \[DICE \d\]/],
  ],
  Audacity: [["beam", /\[FIRE\] Audacity [\w ]+ > Hulk \[DICE \d \d \d\]/]],
};

/** Selects a weapon and puts it on hold, so that it can fire only because of a click. */
async function takeUp(page: Page, ship: string, type: string, nth = 0): Promise<Locator> {
  await button(page.getByRole("navigation", { name: "Ships" }), ship).click();
  await page.locator(`[data-weapon=${type}]`).nth(nth).click();
  const card = page.locator(".card.selected");
  await radio(card, "Hold").click();
  await settled(page);
  return card;
}

test("every kind of weapon is fired by clicking", async ({ visit }) => {
  const { first: page, second } = await deployTwo(visit, "Proving ground");
  for (const [ship, weapons] of Object.entries(AIMED)) {
    for (const [type] of weapons) {
      await takeUp(page, ship, type);
      await unit(page, "Hulk").click();
      await settled(page);
    }
  }

  const railgun = await takeUp(page, "Arsenal", "railgun");
  await button(railgun, "Fire at Hulk").click();
  await button(railgun, "Fire at Hulk").click();
  await expect(railgun).toContainText("2 of 2 ordered");

  const hyperdrive = await takeUp(page, "Arsenal", "hyperdrive");
  await button(hyperdrive, /^All choices/).click();
  await button(hyperdrive.getByRole("list"), "Plot a jump").click();
  await expect(orders(page)).toContainText("1 hyperdrive task");

  const salvo = await takeUp(page, "Resolute", "salvo");
  await button(salvo, "Aim to starboard").click();
  await button(salvo, /^Launch at/).click();

  await commitAll(page, second);
  for (const readout of [
    ...Object.values(AIMED).flatMap((weapons) => weapons.map(([, said]) => said)),
    /\[PLOT\] Arsenal \[CHECK \d \d v \d+\]|\[SCIENCE\] Arsenal plot .*\[FAILED\]/,
    /\[LAUNCH\] Resolute Prow torpedoes \[salvo × 6\]/,
  ]) {
    await expect(log(page)).toContainText(readout);
  }
  await expect(log(page).getByText(/\[FIRE\] Arsenal Railgun > Hulk \[D100 \d+ v/)).toHaveCount(2);
});

test("each of the four spreads is launched by clicking", async ({ visit }) => {
  const { first: page, second } = await deployTwo(visit, "Proving ground");
  const spreads = [1, 2, 3, 4];
  for (const spread of spreads) {
    const bay = await takeUp(page, "Barge", "torpedo-bay", spread - 1);
    await button(bay, `Spread ${spread}`).click();
    await expect(page.locator(".track.ordered")).toHaveCount(3 * spread);
  }

  const sideBay = page.locator(".card.selected");
  await radio(sideBay, "120°").click();
  await button(sideBay, "Armed").click();
  await expect(button(sideBay, "Spread 4, armed")).toHaveAttribute("aria-pressed", "true");
  await expect(radio(sideBay, "120°")).toBeChecked();

  await commitAll(page, second);
  for (const spread of spreads) {
    await expect(log(page)).toContainText(`[LAUNCH] Barge Bay ${spread} [spread ${spread} × 3]`);
  }
});
