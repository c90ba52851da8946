import type { ShipChoice } from "../gen/hexfleet/table_pb";

type Choice = Pick<ShipChoice, "ship" | "design">;

/** For sending: a design goes with its first ship only, and its id stands for it after that. */
export function withoutRepeats<Ship extends Choice>(ships: Ship[]): Ship[] {
  return ships.map((ship) =>
    firstWithDesign(ships, ship) === ship ? ship : { ...ship, design: new Uint8Array() },
  );
}

/** For editing: every ship has its design, so that any of them can be sold. */
export function withRepeats<Ship extends Choice>(ships: Ship[]): Ship[] {
  return ships.map((ship) => ({ ...ship, design: (firstWithDesign(ships, ship) ?? ship).design }));
}

function firstWithDesign(ships: Choice[], { ship: id }: Choice): Choice | undefined {
  return ships.find(({ ship, design }) => ship === id && design.length > 0);
}
