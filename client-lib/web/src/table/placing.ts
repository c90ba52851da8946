import { create } from "@bufbuild/protobuf";
import { PositionSchema } from "../gen/hexfleet/map_pb";
import { centreOf, type Hex, keyOf, shifted } from "../geometry/hex";
import { distance, type Point } from "../geometry/plane";
import type { FleetDraft } from "./fleetDraft";

const HEADINGS = 24;

/** Moves the selected ship about the zone that the server gave. */
export class Placing {
  constructor(
    private readonly fleet: FleetDraft,
    private readonly zone: Hex[],
  ) {}

  /** To the hex of the zone that is nearest to a map point. */
  dropAt(point: Point): void {
    const off = (hex: Hex) => distance(centreOf(hex), point);
    this.moveTo(this.zone.reduce((best, hex) => (off(hex) < off(best) ? hex : best)));
  }

  /** By a column or a row of the map. */
  step(across: number, down: number): void {
    const from = this.ship?.hex;
    if (!from) return;
    const to = shifted(from, across, down);
    // At the zone's ragged edge, the next column may begin a row higher or lower.
    const tries = across ? [to, shifted(to, 0, 1), shifted(to, 0, -1)] : [to];
    const free = tries.find((hex) => this.zone.some((berth) => keyOf(berth) === keyOf(hex)));
    if (free) this.moveTo(free);
  }

  turn(steps: number): void {
    const heading = ((this.ship?.heading ?? 0) + steps + HEADINGS) % HEADINGS;
    this.fleet.change(this.fleet.selected.value, { heading });
  }

  private get ship() {
    return this.fleet.ships.value[this.fleet.selected.value];
  }

  private moveTo(hex: Hex): void {
    if (this.ship?.hex && keyOf(this.ship.hex) === keyOf(hex)) return;
    this.fleet.change(this.fleet.selected.value, { hex: create(PositionSchema, hex) });
  }
}
