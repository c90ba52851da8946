/** A battle's address. With nothing but `battle` it means "my seat, if I have one". */
export interface BattleRoute {
  battle: string;
  watch?: boolean;
  /** Watches with nothing on the screen but the battle. */
  stream?: boolean;
  replay?: boolean;
  /** Takes an open seat at a listed table. */
  sit?: boolean;
  invite?: string;
}

const PAGES = [
  "play",
  "watch",
  "leaderboard",
  "games",
  "player",
  "profile",
  "account",
  "link",
  "admin",
  "learn",
  "rules",
  "shipyard",
  "design",
  "fleet",
] as const;
export type Page = (typeof PAGES)[number];

/**
 * Any other address. The subject is a scenario to play, a device link's code, or the id of a
 * profile's account. That of "player" is a name, which links were once made with.
 */
export interface PageRoute {
  page: Page;
  subject: string;
}

export const HOME = "#/";
const VIEWS = ["replay", "stream", "watch", "sit"] as const;

export function parseRoute(hash: string): BattleRoute | undefined {
  const [, battle, view, invite] =
    /^#\/b\/([^/]+)(?:\/(replay|stream|watch|sit)|\/join\/([^/]+))?\/?$/.exec(hash) ?? [];
  if (!battle) return undefined;
  const stream = view === "stream";
  const watch = stream || view === "watch";
  return { battle, watch, stream, replay: view === "replay", sit: view === "sit", invite };
}

export function hashOf(route: BattleRoute): string {
  if (route.invite) return `#/b/${route.battle}/join/${route.invite}`;
  const view = VIEWS.find((each) => route[each]);
  return view ? `#/b/${route.battle}/${view}` : `#/b/${route.battle}`;
}

/** An address that means nothing is the lobby. */
export function parsePage(hash: string): PageRoute {
  const [, name, subject = ""] = hash.split("/");
  const page = PAGES.find((each) => each === name);
  try {
    return { page: page ?? "play", subject: page ? decodeURIComponent(subject) : "" };
  } catch {
    return { page: "play", subject: "" };
  }
}

export function pageHash(page: Page, subject = ""): string {
  if (subject) return `#/${page}/${encodeURIComponent(subject)}`;
  return page === "play" ? HOME : `#/${page}`;
}

/** An address to give to others. `publicUrl` is the host's own choice of base, if it made one. */
export function linkTo(route: BattleRoute | PageRoute, publicUrl?: string): string {
  const hash = "page" in route ? pageHash(route.page, route.subject) : hashOf(route);
  return (publicUrl || new URL(".", location.href).href) + hash;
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

/** The lobby, with the options for a new table of this scenario open. */
export function playAgain(scenario: string): string {
  return pageHash("play", scenario);
}
