import { create } from "@bufbuild/protobuf";
import { expect, test } from "vitest";
import { RESOLUTE } from "../battle/testBattle";
import { FireOrderSchema } from "../gen/hexfleet/orders_pb";
import { ordersOf, sendable, toggleFire, withOrders, withTurn } from "./draft";

const at = (target: number, system = 0) => create(FireOrderSchema, { system, target });

test("a ship's draft starts from its standing orders", () => {
  const draft = withOrders([], RESOLUTE, { fire: [at(2)] });
  expect(ordersOf(draft, RESOLUTE)).toMatchObject({ standing: { speed: 4 }, fire: [at(2)] });
});

test("the same order again cancels it, and another replaces it", () => {
  const fire = [at(2), at(2, 1)];
  expect(toggleFire(fire, at(2), 1)).toEqual([at(2, 1)]);
  expect(toggleFire(fire, at(3), 1)).toEqual([at(3), at(2, 1)]);
});

test("a weapon with two shots takes two orders before it cancels", () => {
  const twice = toggleFire([at(2)], at(2), 2);
  expect(twice).toEqual([at(2), at(2)]);
  expect(toggleFire(twice, at(3), 2)).toEqual([at(2), at(3)]);
  expect(toggleFire(twice, at(2), 2)).toEqual([]);
});

test("a turn keeps its delay while it has no angle, but is not sent", () => {
  const waiting = withTurn([], 0, { afterHexes: 2 });
  const sent = (turns: typeof waiting) => {
    const standing = { ...ordersOf([], RESOLUTE).standing, turns };
    return sendable(withOrders([], RESOLUTE, { standing }))[0]?.standing?.turns;
  };
  expect(sent(waiting)).toEqual([]);
  expect(sent(withTurn(waiting, 0, { steps: -3 }))).toMatchObject([{ steps: -3, afterHexes: 2 }]);
});
