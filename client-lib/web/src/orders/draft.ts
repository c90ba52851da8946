import { create, equals } from "@bufbuild/protobuf";
import type { Ship } from "../battle/scene";
import {
  type FireOrder,
  FireOrderSchema,
  type ShipOrders,
  ShipOrdersSchema,
  type StandingOrders,
  StandingOrdersSchema,
  type TurnOrder,
  TurnOrderSchema,
} from "../gen/hexfleet/orders_pb";

/** One ship's part of a draft. */
export interface Orders {
  standing: StandingOrders;
  fire: FireOrder[];
}

/** A ship that the draft leaves out keeps its standing orders. */
export function ordersOf(draft: ShipOrders[], ship: Ship): Orders {
  const drafted = draft.find((orders) => orders.ship === ship.id);
  return {
    standing: drafted?.standing ?? ship.bridge?.standing ?? create(StandingOrdersSchema),
    fire: drafted?.fire ?? [],
  };
}

export function withOrders(draft: ShipOrders[], ship: Ship, change: Partial<Orders>): ShipOrders[] {
  const orders = create(ShipOrdersSchema, { ship: ship.id, ...ordersOf(draft, ship), ...change });
  return [...draft.filter((other) => other.ship !== ship.id), orders];
}

export function sameOrder(a: FireOrder | undefined, b: FireOrder | undefined): boolean {
  return a !== undefined && b !== undefined && equals(FireOrderSchema, a, b);
}

/**
 * Adds an order while its weapon has `shots` to spare. After that, the same order again cancels
 * it, and a different one takes the place of the weapon's last.
 */
export function toggleFire(fire: FireOrder[], order: FireOrder, shots: number): FireOrder[] {
  const given = fire.filter(({ system }) => system === order.system);
  if (given.length < Math.max(shots, 1)) return [...fire, order];
  if (given.some((other) => sameOrder(other, order))) {
    return fire.filter((other) => !sameOrder(other, order));
  }
  return fire.with(
    fire.findLastIndex(({ system }) => system === order.system),
    order,
  );
}

/** Changes the turn at `index`, or starts one there if the queue ends before it. */
export function withTurn(
  turns: TurnOrder[],
  index: number,
  change: Partial<Pick<TurnOrder, "steps" | "afterHexes">>,
): TurnOrder[] {
  return turns.toSpliced(index, 1, { ...(turns[index] ?? create(TurnOrderSchema)), ...change });
}

/** A turn of no steps is only a place in the editor: the server is not told of it. */
export function sendable(draft: ShipOrders[]): ShipOrders[] {
  return draft.map(({ standing, ...orders }) => ({
    ...orders,
    standing: standing && { ...standing, turns: standing.turns.filter(({ steps }) => steps) },
  }));
}
