import type { Catalogue } from "../gen/hexfleet/session_pb";
import { TableSettings_Clock as Clock, type TableSettings } from "../gen/hexfleet/table_pb";

export function clockText(clock: Clock | undefined, catalogue?: Catalogue): string {
  if (!clock) return "No clock";
  const [name, seconds] =
    clock === Clock.BLITZ
      ? ["Blitz", catalogue?.blitzSeconds]
      : ["Relaxed", catalogue?.relaxedSeconds];
  return seconds ? `${name} ${seconds} s` : name;
}

/** What a table is played under, in a few words each. The clock is always first. */
export function tableTerms(settings: TableSettings | undefined, catalogue?: Catalogue): string[] {
  return [
    clockText(settings?.clock, catalogue),
    settings?.rated && "Rated",
    settings?.points && `${settings.points} points`,
    settings?.ownDesigns && "Own designs",
    settings?.uploaded && "Uploaded scenario",
    settings?.generatedMap && "Generated map",
    settings?.freeDeployment && "Free deployment",
    settings?.delayedView && "Delayed view",
    settings?.standIns && "Stand-ins",
  ].filter((term) => typeof term === "string");
}
