/** A battle's address. With neither `watch` nor `invite` it means "my seat, if I have one". */
export interface BattleRoute {
  battle: string;
  watch?: boolean;
  invite?: string;
}

export const HOME = "#/";

/** Anything that is not a battle's address is the home page. */
export function parseRoute(hash: string): BattleRoute | undefined {
  const [, battle, watch, invite] =
    /^#\/b\/([^/]+)(?:\/(watch)|\/join\/([^/]+))?\/?$/.exec(hash) ?? [];
  return battle ? { battle, watch: watch !== undefined, invite } : undefined;
}

export function hashOf({ battle, watch, invite }: BattleRoute): string {
  if (invite) return `#/b/${battle}/join/${invite}`;
  return watch ? `#/b/${battle}/watch` : `#/b/${battle}`;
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
