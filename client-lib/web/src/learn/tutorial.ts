import type { Scene } from "../battle/scene";

/** The id of the scenario in which the first seat is coached. */
export const TUTORIAL = "tutorial";

/** An upload may have any id, and the coach knows only the server's own lesson. */
export function isLesson({ setup, table }: Scene): boolean {
  return setup.scenario === TUTORIAL && !table.settings?.uploaded;
}
