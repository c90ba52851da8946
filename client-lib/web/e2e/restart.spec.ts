import { create } from "@bufbuild/protobuf";
import { expect, test } from "@playwright/test";
import { type Random, seeded } from "../src/battle/testRandom";
import { TurnOrderSchema, Until, WeaponMode } from "../src/gen/hexfleet/orders_pb";
import { HeadlessPlayer } from "./headless";
import { Server } from "./server";

const UNTILS = [Until.NEXT_PHASE, Until.CONTACT, Until.ROUND_END];
/** Twelve for each pair of Run untils and each order of coming back. */
const RUNS = 12 * UNTILS.length ** 2 * 2;
const RESTARTS = 2;
const HEADINGS = 24;
/** A plotted turn is made within a round, and may be asked for again a round late. */
const MOST_COMMITS = 14;

/** When a player gives the turn, measured against the kill. */
const TIMINGS = ["before", "as it dies", "while it is down", "plotted, not committed"] as const;
type Timing = (typeof TIMINGS)[number];

interface Captain {
  player: HeadlessPlayer;
  until: Until;
  timing: Timing;
  steps: number;
  /** Where the turn must leave the ship. */
  heading?: number;
}

/** A duel in which each player orders one turn around a restart, and never orders it again. */
class Duel {
  private readonly random: Random;
  private readonly captains: [Captain, Captain];
  /** How many of its players were asked again for an order that came late. */
  askedAgain = 0;

  constructor(
    server: string,
    private readonly seed: number,
  ) {
    this.random = seeded(seed);
    const captain = (index: number): Captain => ({
      player: new HeadlessPlayer(server),
      until: UNTILS[index % UNTILS.length] as Until,
      timing: this.random.pick(TIMINGS),
      steps: this.random.pick([-2, -1, 1, 2]),
    });
    this.captains = [captain(Math.floor(seed / 2)), captain(Math.floor(seed / 6))];
  }

  async playToMidPhase(): Promise<void> {
    const [{ player: host }, { player: guest }] = this.captains;
    await host.connect({ case: "create", value: { scenario: "duel" } });
    const { battle, invite } = host.seated ?? {};
    await guest.connect({ case: "join", value: { battle, invite: invite?.code } });
    for (const player of [host, guest]) player.send({ case: "ready", value: {} });
    await this.settle();
    for (const { player, until } of this.captains) {
      // With no shots, no dice can keep a ship from turning.
      player.sheet.stand(player.ship, {
        modes: player.ship.card.systems.map(() => WeaponMode.HOLD),
      });
      player.sheet.runUntil(until);
      player.sheet.commit();
    }
    await this.settle();
    for (let commits = this.random.below(3); commits > 0; commits--) {
      this.random.pick(this.awaited()).player.sheet.commit();
      await this.settle();
    }
    this.giveTurns("before");
    this.giveTurns("plotted, not committed");
    await this.settle();
  }

  giveTurns(timing: Timing): void {
    for (const captain of this.captains.filter((each) => each.timing === timing)) {
      const { sheet, ship } = captain.player;
      captain.heading = (ship.heading + captain.steps + HEADINGS) % HEADINGS;
      sheet.stand(ship, { turns: [create(TurnOrderSchema, { steps: captain.steps })] });
      if (timing !== "plotted, not committed") sheet.commit();
    }
  }

  /** Returns a line for each turn that was not made exactly once. */
  async comeBack(): Promise<string[]> {
    for (const { player } of this.seed % 2 ? this.captains.toReversed() : this.captains) {
      if (this.random.below(3) === 0) player.reload();
      await player.connect();
      await player.settle();
      if (player.sheet.notice.value.includes("plotted again")) this.askedAgain++;
    }
    await this.settle();
    for (let commits = 0; commits < MOST_COMMITS && this.isTurning(); commits++) {
      for (const { player } of this.awaited()) player.sheet.commit();
      await this.settle();
    }
    return this.captains
      .filter(({ player, heading }) => player.ship.heading !== heading)
      .map(({ until, timing }) => `Seed ${this.seed}: until ${Until[until]}, ${timing}`);
  }

  close(): void {
    for (const { player } of this.captains) player.close();
  }

  private isTurning(): boolean {
    return this.captains.some(({ player }) => player.sheet.of(player.ship).standing.turns.length);
  }

  private awaited(): Captain[] {
    return this.captains.filter(({ player }) => !player.sheet.committed.value);
  }

  /** The first player hears last what the second has caused. */
  private async settle(): Promise<void> {
    for (const { player } of [...this.captains, this.captains[0]]) await player.settle();
  }
}

test(`a restart in mid-phase loses no order in ${RUNS} duels`, async () => {
  const lost: string[] = [];
  let askedAgain = 0;
  await Server.during(
    async (server) => {
      const size = RUNS / RESTARTS;
      for (let first = 0; first < RUNS; first += size) {
        const duels = Array.from(
          { length: size },
          (_, run) => new Duel(server.address, first + run),
        );
        await Promise.all(duels.map((duel) => duel.playToMidPhase()));
        for (const duel of duels) duel.giveTurns("as it dies");
        await server.stop("SIGKILL");
        for (const duel of duels) {
          duel.close();
          duel.giveTurns("while it is down");
        }
        await server.start();
        lost.push(...(await Promise.all(duels.map((duel) => duel.comeBack()))).flat());
        for (const duel of duels) {
          duel.close();
          askedAgain += duel.askedAgain;
        }
      }
    },
    ["--max-connections-per-address", "5000"],
  );
  expect(lost).toEqual([]);
  expect(askedAgain, "some phase must have been played without an order").toBeGreaterThan(0);
});
