/** A battle's address. With nothing but `battle` it means "my seat, if I have one". */
export interface BattleRoute {
  battle: string;
  watch?: boolean;
  replay?: boolean;
  invite?: string;
}

export const HOME = "#/";

/** Anything that is not a battle's address is the home page. */
export function parseRoute(hash: string): BattleRoute | undefined {
  const [, battle, page, invite] =
    /^#\/b\/([^/]+)(?:\/(watch|replay)|\/join\/([^/]+))?\/?$/.exec(hash) ?? [];
  return battle
    ? { battle, watch: page === "watch", replay: page === "replay", invite }
    : undefined;
}

export function hashOf({ battle, watch, replay, invite }: BattleRoute): string {
  if (invite) return `#/b/${battle}/join/${invite}`;
  if (replay) return `#/b/${battle}/replay`;
  return watch ? `#/b/${battle}/watch` : `#/b/${battle}`;
}

/** An address to give to others. `publicUrl` is the host's own choice of base, if it made one. */
export function linkTo(route: BattleRoute, publicUrl?: string): string {
  return (publicUrl || new URL(".", location.href).href) + hashOf(route);
}

/** Relative, so that it keeps the prefix of a proxy. */
export function replayFile(battle: string): string {
  return `replays/${encodeURIComponent(battle)}`;
}

export function isLoopback(address: string): boolean {
  return /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(
    new URL(address).hostname,
  );
}

/** The home page with a scenario already picked. */
export function playAgain(scenario: string): string {
  return `#/play/${encodeURIComponent(scenario)}`;
}
