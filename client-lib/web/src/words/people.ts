import { hasBit, type Scene } from "../battle/scene";

const LIST = new Intl.ListFormat("en-GB");

/** The names of the seats whose bits are set, leaving out `own`. */
export function namesIn({ seats }: Scene, bits: number, own?: number): string[] {
  return seats.flatMap(({ name }, seat) => (seat !== own && hasBit(bits, seat) ? [name] : []));
}

export function listed(names: string[]): string {
  return LIST.format(names);
}

/** Who is awaited besides `own`. Empty if nobody is. */
export function waitingText(scene: Scene, own?: number): string {
  const awaited = namesIn(scene, scene.awaited, own);
  const names = awaited.filter(Boolean);
  const open = awaited.length - names.length;
  if (open) names.push(open > 1 ? `${open} players to join` : "a player to join");
  return names.length ? `Waiting for ${listed(names)}` : "";
}

/** The players of a side. Bots of one kind share a name, which is given once. */
export function captainsOf({ seats }: Scene, side: number): string {
  const names = seats.filter((seat) => seat.side === side).map(({ name }) => name || "Open seat");
  return [...new Set(names)].join(", ");
}
