import type { MessageInitShape } from "@bufbuild/protobuf";
import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { hashOf } from "../app/route";
import { ChatLog } from "../chat/chatLog";
import type {
  Listings,
  LobbyCounts,
  LobbyRequestSchema,
  LobbyUpdate,
} from "../gen/hexfleet/lobby_pb";
import type { Catalogue } from "../gen/hexfleet/session_pb";
import { type Incoming, Link, type Outgoing } from "../net/link";
import type { Refused } from "../net/refused";
import { toast } from "../ui/Toast";

export type Seek = { pool: string; rated: boolean };
export type Prompt = "name" | "register" | "signIn" | "signOut";

export function lobbyRequest(kind: MessageInitShape<typeof LobbyRequestSchema>["kind"]): Outgoing {
  return { case: "lobby", value: { kind } };
}

/** The one connection of every page outside a battle, so that a search goes on across them. */
export class SiteSession {
  readonly catalogue = signal<Catalogue>();
  readonly counts = signal<LobbyCounts>();
  /** The first page of each list. */
  readonly open = signal<Listings>();
  readonly live = signal<Listings>();
  readonly seeking = signal<Seek>();
  /** The account's search as the counts include it, which may be another window's. */
  readonly counted = signal<Seek & { elsewhere: boolean }>();
  /** The account dialog that is open. */
  readonly prompt = signal<Prompt>();
  readonly chat = new ChatLog();
  readonly link = new Link({
    opened: () => this.follow(),
    received: (message) => this.take(message),
  });

  async seek(seek: Seek): Promise<void> {
    await this.link.identify();
    await this.link.ask(lobbyRequest({ case: "seek", value: seek }));
    this.seeking.value = seek;
  }

  /** If the link is down, the search has ended with it. */
  stopSeeking(): void {
    this.seeking.value = undefined;
    this.link.send(lobbyRequest({ case: "stopSeeking", value: {} }));
  }

  close(): void {
    if (this.seeking.peek()) this.searchEnded("You have left the lobby.");
    this.link.close();
  }

  /** How many others are searching in a pool. */
  othersSeeking(pool: string): number {
    const own = this.counted.value?.pool === pool ? 1 : 0;
    return Math.max(0, (this.counts.value?.seeking[pool] ?? 0) - own);
  }

  show(prompt?: Prompt): void {
    this.prompt.value = prompt;
  }

  private follow(): void {
    this.link.send({ case: "catalogue", value: {} });
    this.link.send(lobbyRequest({ case: "follow", value: {} }));
    this.counted.value = undefined;
    const seek = this.seeking.peek();
    if (!seek) return;
    this.link
      .ask(lobbyRequest({ case: "seek", value: seek }))
      .catch(({ message }: Refused) => this.searchEnded(message));
  }

  private searchEnded(why: string): void {
    this.seeking.value = undefined;
    toast(`Your search has stopped. ${why}`);
  }

  private take(message: Incoming): void {
    const { case: kind, value } = message;
    this.chat.hear(message);
    if (kind === "catalogue") this.catalogue.value = value;
    if (kind === "matched") {
      this.seeking.value = undefined;
      location.hash = hashOf({ battle: value.battle });
    }
    if (kind === "refusal" && !this.link.closed) toast(value.message);
    if (kind === "lobby") this.update(value);
  }

  private update({
    counts,
    open,
    live,
    ownSearch,
    searchElsewhere,
    searchEnded,
  }: LobbyUpdate): void {
    if (counts) this.counts.value = counts;
    if (open) this.open.value = open;
    if (live) this.live.value = live;
    if (ownSearch) {
      this.counted.value = ownSearch.pool
        ? { ...ownSearch, elsewhere: searchElsewhere }
        : undefined;
    }
    if (searchEnded && this.seeking.value) this.searchEnded(searchEnded);
  }
}

export const SiteContext = createContext<SiteSession | undefined>(undefined);

export function useSite(): SiteSession {
  const site = useContext(SiteContext);
  if (!site) throw new Error("This component belongs inside the site.");
  return site;
}
