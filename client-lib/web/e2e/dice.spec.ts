import { expect } from "@playwright/test";
import { test } from "./fixtures";
import { region } from "./lobby";
import { button, host, playBot, playOut, settled, takeSeat } from "./play";
import { tap } from "./wire";

test("a table waits for its seats, and a lost Ready is repeated unchanged", async ({ visit }) => {
  const first = await visit();
  const { invite } = await host(first, "Close quarters");
  await expect(region(first, "Start")).toContainText("Waiting for a player to join");
  await expect(first.getByRole("img", { name: "Battle map" })).toBeVisible();
  await expect(button(first, "Commit").or(first.locator("[data-unit]"))).toHaveCount(0);

  const second = await visit(invite);
  const wire = await tap(second);
  const values: string[] = [];
  wire.up = ({ case: kind, value }) =>
    kind !== "ready" || values.push(Buffer.from(value.diceValue).toString("hex")) > 1;
  await takeSeat(second);
  await expect(region(first, "Start")).toContainText("Waiting for Guest");
  await expect.poll(() => values).toHaveLength(1);
  await wire.cut();
  await settled(first);
  await expect(button(first, "Commit")).toBeVisible();
  expect(values).toEqual([expect.stringMatching(/^[0-9a-f]{32}$/), values[0]]);
});

test("the dice check passes, but not for a changed secret or a latecomer", async ({ visit }) => {
  const page = await visit();
  await playBot(page, "Close quarters");
  const spectator = await visit(`${page.url()}/watch`);
  await settled(spectator);
  await playOut(page);
  await expect(page.getByRole("dialog")).toContainText(/Dice check passed.*your own random value/);
  await expect(spectator.getByRole("dialog")).toContainText("Dice check passed");

  const late = await visit(spectator.url());
  await expect(late.getByRole("dialog")).toContainText("Dice not checked");

  const wire = await tap(page);
  wire.down = ({ case: kind, value }) => {
    if (kind === "snapshot") value.state?.dice?.secret.reverse();
  };
  await page.reload();
  await expect(page.getByRole("dialog")).toContainText("Dice check failed");
});
