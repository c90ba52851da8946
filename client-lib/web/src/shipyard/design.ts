import type { ShipCard } from "../gen/hexfleet/card_pb";
import type { HullOffer, ShipReport } from "../gen/hexfleet/shipyard_pb";
import type { Berth, Mounted } from "./ship";
import type { Workshop } from "./Workbench";

/** What every panel of the designer works from. */
export interface Design extends Workshop {
  report: ShipReport;
  card: ShipCard;
  hull: HullOffer;
  mounted: Mounted[];
  /** Whether the report is of an older file, so that its places may be out of date. */
  stale: boolean;
  selected?: Berth;
  select: (berth?: Berth) => void;
}
