import { create, equals } from "@bufbuild/protobuf";
import { isSeen, type Scene, shipById } from "../battle/scene";
import {
  type ShipOrders,
  ShipOrdersSchema,
  type StandingOrders,
  StandingOrdersSchema,
  type TurnOrder,
} from "../gen/hexfleet/orders_pb";
import { type Orders, sameOrder } from "./draft";

/** A ship whose orders on the screen are not those that the server holds. */
export interface Change {
  ship: number;
  wanted: Orders;
  held: Orders;
}

/** The standing orders of a seat's ships, which apply to any that a sheet leaves out. */
export function standingOrdersOf(scene: Scene, seat: number): ShipOrders[] {
  return scene.ships
    .filter((ship) => ship.seat === seat && isSeen(ship))
    .map(({ id, bridge }) => create(ShipOrdersSchema, { ship: id, standing: bridge?.standing }));
}

export function changesBetween(
  held: ShipOrders[],
  wanted: ShipOrders[],
  base: ShipOrders[],
): Change[] {
  return base
    .map(({ ship, standing = create(StandingOrdersSchema) }) => {
      const ordersIn = (sheet: ShipOrders[]): Orders => {
        const given = sheet.find((orders) => orders.ship === ship);
        return { standing: given?.standing ?? standing, fire: given?.fire ?? [] };
      };
      return { ship, wanted: ordersIn(wanted), held: ordersIn(held) };
    })
    .filter((change) => changesStanding(change) || changesFire(change));
}

export function changesFire({ wanted, held }: Change): boolean {
  return (
    wanted.fire.length !== held.fire.length ||
    wanted.fire.some((order, index) => !sameOrder(order, held.fire[index]))
  );
}

function changesStanding({ wanted, held }: Change): boolean {
  return !equals(StandingOrdersSchema, wanted.standing, held.standing);
}

/** The same changes as a draft for a later phase. Shots were aimed for one phase, and are left out. */
export function carryOver(changes: Change[], scene: Scene): ShipOrders[] {
  return changes.filter(changesStanding).flatMap(({ ship: id, wanted, held }) => {
    const ship = shipById(scene, id);
    const now = ship && isSeen(ship) && ship.bridge?.standing;
    if (!now) return [];
    const standing = reapplied(wanted.standing, held.standing, now);
    if (equals(StandingOrdersSchema, standing, now)) return [];
    return create(ShipOrdersSchema, { ship: id, standing });
  });
}

function reapplied(
  wanted: StandingOrders,
  held: StandingOrders,
  now: StandingOrders,
): StandingOrders {
  const pick = <Field extends keyof StandingOrders>(field: Field) =>
    JSON.stringify(wanted[field]) === JSON.stringify(held[field]) ? now[field] : wanted[field];
  const turns = pick("turns");
  const made = held.turns.slice(0, Math.max(held.turns.length - now.turns.length, 0));
  return create(StandingOrdersSchema, {
    ...{ target: pick("target"), modes: pick("modes"), speed: pick("speed") },
    ...{ special: pick("special"), jump: pick("jump") },
    turns: turns === now.turns ? turns : remaining(turns, made),
  });
}

/** Takes off what the ship has turned meanwhile, so that it ends on the heading that was plotted. */
function remaining(turns: TurnOrder[], made: TurnOrder[]): TurnOrder[] {
  return turns
    .map((turn, index) => ({ ...turn, steps: turn.steps - (made[index]?.steps ?? 0) }))
    .filter(({ steps }) => steps);
}
