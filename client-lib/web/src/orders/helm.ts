import { computed } from "@preact/signals";
import { SpecialOrder, type StandingOrders } from "../gen/hexfleet/orders_pb";
import type { HelmLimits } from "../gen/hexfleet/preview_pb";
import { clamp } from "../geometry/plane";
import { withTurn } from "./draft";
import type { Selection } from "./selection";
import type { Sheet } from "./sheet";

type Change = (standing: StandingOrders, limits: HelmLimits) => Partial<StandingOrders>;

/** Helm orders for the selected ship, kept within the limits that its preview gives. */
export class Helm {
  readonly limits = computed(() => this.selection.plan.value?.helm);
  readonly standing = computed(() => {
    const ship = this.selection.commanded.value;
    return ship && this.sheet.of(ship).standing;
  });
  /** The speed that the ship will make in the next round, and whether that is the player's to set. */
  readonly speed = computed(() => {
    const { speed = 0, special } = this.standing.value ?? {};
    const limits = this.limits.value;
    const fixed = special === SpecialOrder.FULL_AHEAD;
    if (!limits) return { next: speed, fixed };
    const { minSpeed, maxSpeed, fullAheadSpeed } = limits;
    return { next: fixed ? fullAheadSpeed : clamp(speed, minSpeed, maxSpeed), fixed };
  });
  /** The turn being edited, which may not have been plotted yet. */
  readonly turn = computed(() => {
    const turns = this.standing.value?.turns ?? [];
    const index = Math.min(this.selection.turn.value, turns.length);
    return { index, steps: turns[index]?.steps ?? 0, afterHexes: turns[index]?.afterHexes ?? 0 };
  });

  constructor(
    private readonly selection: Selection,
    private readonly sheet: Sheet,
  ) {}

  setSteps(steps: number, amend = false): void {
    this.change(
      ({ turns }, { turnSteps }) => ({
        turns: withTurn(turns, this.turn.value.index, {
          steps: clamp(steps, -turnSteps, turnSteps),
        }),
      }),
      amend,
    );
  }

  setDelay(hexes: number, amend = false): void {
    const afterHexes = Math.max(hexes, 0);
    this.change(
      ({ turns }) => ({ turns: withTurn(turns, this.turn.value.index, { afterHexes }) }),
      amend,
    );
  }

  steer(by: number): void {
    this.setSteps(this.turn.value.steps + by);
  }

  dropTurn(): void {
    const { index } = this.turn.value;
    this.change(({ turns }) => ({ turns: turns.toSpliced(index, 1) }));
    this.selection.turn.value = Math.max(index - 1, 0);
  }

  accelerate(by: number): void {
    const { next, fixed } = this.speed.value;
    if (fixed) return;
    this.change((_, { minSpeed, maxSpeed }) => ({
      speed: clamp(next + by, minSpeed, maxSpeed),
    }));
  }

  setSpecial(special: SpecialOrder): void {
    this.change(() => ({ special }));
  }

  toggleJump(): void {
    this.change(({ jump }) => ({ jump: !jump }));
  }

  private change(change: Change, amend = false): void {
    const ship = this.selection.commanded.value;
    const limits = this.limits.value;
    if (ship && limits) this.sheet.stand(ship, change(this.sheet.of(ship).standing, limits), amend);
  }
}
