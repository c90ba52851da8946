import { batch, computed, signal } from "@preact/signals";
import { type Ship, shipById, unitById } from "../battle/scene";
import { SystemCard_Control as Control, type SystemCard } from "../gen/hexfleet/card_pb";
import type { FireOrder, WeaponMode } from "../gen/hexfleet/orders_pb";
import type { FireChoice, WeaponPreview } from "../gen/hexfleet/preview_pb";
import type { SystemStates_State } from "../gen/hexfleet/state_pb";
import { uncapitalised } from "../words/format";
import { sameOrder, toggleFire } from "./draft";
import type { Previews } from "./previews";
import { after, type Selection } from "./selection";
import type { Sheet } from "./sheet";

/** All that is known of one weapon of the selected ship. */
export interface Weapon {
  system: number;
  card: SystemCard;
  state?: SystemStates_State;
  /** Absent for another side's ship. */
  mode?: WeaponMode;
  preview?: WeaponPreview;
  /** The choices that the server would accept, best first. */
  possible: FireChoice[];
  orders: FireOrder[];
  atWill?: FireOrder;
  decision: boolean;
}

export function isOrdered(weapon: Weapon, choice: FireChoice | undefined): boolean {
  return weapon.orders.some((order) => sameOrder(order, choice?.order));
}

export function choiceFor(weapon: Weapon, order: FireOrder | undefined): FireChoice | undefined {
  return weapon.preview?.choices.find((choice) => sameOrder(choice.order, order));
}

/** The weapon's best choice against a unit: a shot at it, or a launch that would meet it. */
export function choiceAgainst(weapon: Weapon, unit: number): FireChoice | undefined {
  const against = weapon.preview?.choices.filter(
    ({ order, tracks }) => order?.target === unit || tracks.some(({ meets }) => meets === unit),
  );
  return against?.find((choice) => isOrdered(weapon, choice)) ?? against?.[0];
}

/** The best choice that has nothing against it, if there is one. */
export function recommended({ possible }: Weapon): FireChoice | undefined {
  return possible.find(({ warning }) => !warning);
}

/** Orders for the selected ship's weapons. Whether any is legal is the preview's to say. */
export class Gunnery {
  /** The choice under the pointer, whose track or line of fire is drawn. */
  readonly considered = signal<FireChoice>();

  readonly weapons = computed(() => {
    const ship = this.selection.ship.value;
    return (ship?.card.systems ?? []).flatMap((card, system) =>
      ship && card.control !== Control.NONE ? [this.describe(ship, card, system)] : [],
    );
  });

  /** The weapon picked, or else the one most likely to be wanted. */
  readonly weapon = computed((): Weapon | undefined => {
    const weapons = this.weapons.value;
    const idle = weapons.filter(({ orders }) => !orders.length);
    return (
      weapons.find(({ system }) => system === this.selection.station.value) ??
      idle.find(({ decision }) => decision) ??
      idle.find(({ card, atWill }) => card.control !== Control.TASK && atWill) ??
      idle.find(({ card, possible }) => card.control === Control.TARGET && possible[0]?.odds) ??
      weapons.findLast(({ orders }) => orders.length) ??
      weapons[0]
    );
  });

  /** The unit in view, and what the selected weapon could do to it. */
  readonly shot = computed(() => {
    const { pinned, hovered, scene, commanded } = this.selection;
    const unit = unitById(scene.value, pinned.value ?? hovered.value);
    const weapon = commanded.value && this.weapon.value;
    return unit && { unit, weapon, choice: weapon && choiceAgainst(weapon, unit.id) };
  });

  /** The launches that are ordered, for every ship of the player's. */
  readonly launches = computed(() =>
    (this.previews.current.value?.plans ?? []).flatMap(({ ship, launches }) =>
      launches.map((choice) => ({ ship, choice })),
    ),
  );
  /** A sentence for each of those that has a warning. */
  readonly warnings = computed(() =>
    this.launches.value.flatMap(({ ship, choice: { label, warning } }) => {
      const name = shipById(this.selection.scene.value, ship)?.name;
      return warning ? [`${name}, ${uncapitalised(label)}: ${warning}.`] : [];
    }),
  );

  constructor(
    private readonly selection: Selection,
    private readonly sheet: Sheet,
    private readonly previews: Previews,
  ) {}

  canOrder(weapon: Weapon, choice: FireChoice | undefined): choice is FireChoice {
    return choice !== undefined && (weapon.possible.includes(choice) || isOrdered(weapon, choice));
  }

  toggle(weapon: Weapon, { order }: FireChoice): void {
    if (!order) return;
    this.setFire(weapon, (fire) => toggleFire(fire, order, weapon.preview?.shots ?? 1));
  }

  cancel(weapon: Weapon): void {
    this.setFire(weapon, (fire) => fire.filter(({ system }) => system !== weapon.system));
  }

  /** Whether a first click would give an order that the player should read a warning about. */
  needsConfirming(weapon: Weapon, choice: FireChoice, unit: number): boolean {
    return (
      Boolean(choice.warning) && !isOrdered(weapon, choice) && this.selection.pinned.value !== unit
    );
  }

  /**
   * Orders the selected weapon against a unit, and moves on. False if there is no such shot, or it
   * needs confirming.
   */
  fireAt(unit: number): boolean {
    const weapon = this.weapon.value;
    const choice = weapon && choiceAgainst(weapon, unit);
    if (!weapon || !this.canOrder(weapon, choice)) return false;
    if (this.needsConfirming(weapon, choice, unit)) return false;
    batch(() => {
      this.toggle(weapon, choice);
      const given = this.weapon.value?.orders.length ?? 0;
      if (given >= (weapon.preview?.shots ?? 1)) this.selection.seekDecision();
    });
    return true;
  }

  /** Gives the selected weapon its recommended order, or cancels the one that it has. */
  fireBest(): void {
    const weapon = this.weapon.value;
    const best = weapon && (choiceFor(weapon, weapon.orders[0]) ?? recommended(weapon));
    if (best) this.toggle(weapon, best);
  }

  setMode({ system }: Weapon, mode: WeaponMode): void {
    const ship = this.selection.commanded.value;
    if (!ship) return;
    this.selection.attend(system);
    this.sheet.stand(ship, { modes: this.sheet.of(ship).standing.modes.with(system, mode) });
  }

  /** The enemy that the ship's weapons at will prefer (§2.6), or 0. Any other unit is ignored. */
  chooseTarget(target: number): void {
    const ship = this.selection.commanded.value;
    const enemy = shipById(this.selection.scene.value, target);
    if (ship && (!target || (enemy && enemy.side !== ship.side)))
      this.sheet.stand(ship, { target });
  }

  nextDecision(): void {
    const { decisions, ship } = this.selection;
    const current = decisions.value.find(
      (each) => each.ship === ship.value?.id && each.system === this.weapon.value?.system,
    );
    const next = after(decisions.value, current);
    if (next) this.selection.select(next.ship, next.system);
  }

  private setFire(weapon: Weapon, change: (fire: FireOrder[]) => FireOrder[]): void {
    const ship = this.selection.commanded.value;
    if (!ship) return;
    this.selection.attend(weapon.system);
    this.sheet.order(ship, { fire: change(this.sheet.of(ship).fire) });
  }

  private describe(ship: Ship, card: SystemCard, system: number): Weapon {
    const ofThis = (each: { system: number }) => each.system === system;
    const answer = this.previews.current.value;
    const preview = answer?.focus === ship.id ? answer.weapons.find(ofThis) : undefined;
    const { standing, fire } = this.sheet.of(ship);
    const plan = this.selection.plan.value;
    const usable = this.selection.commanded.value && preview && !preview.unready;
    return {
      ...{ system, card, preview },
      state: ship.systems[system],
      mode: standing.modes[system],
      possible: usable ? preview.choices.filter(({ refusal }) => !refusal) : [],
      orders: fire.filter(ofThis),
      atWill: plan?.atWill.find(ofThis),
      decision: plan?.decisions.includes(system) ?? false,
    };
  }
}
