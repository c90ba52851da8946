import type { MessageInitShape } from "@bufbuild/protobuf";
import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { hashOf } from "../app/route";
import { ChatLog } from "../chat/chatLog";
import type { Listings, LobbyCounts, LobbyRequestSchema } from "../gen/hexfleet/lobby_pb";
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

  show(prompt?: Prompt): void {
    this.prompt.value = prompt;
  }

  private follow(): void {
    this.link.send({ case: "catalogue", value: {} });
    this.link.send(lobbyRequest({ case: "follow", value: {} }));
    const seek = this.seeking.peek();
    if (!seek) return;
    this.link.ask(lobbyRequest({ case: "seek", value: seek })).catch(({ message }: Refused) => {
      this.seeking.value = undefined;
      toast(`Your search has stopped. ${message}`);
    });
  }

  private take(message: Incoming): void {
    const { case: kind, value } = message;
    this.chat.hear(message);
    if (kind === "catalogue") this.catalogue.value = value;
    if (kind === "matched") location.hash = hashOf({ battle: value.battle });
    if (kind === "refusal" && !this.link.closed) toast(value.message);
    if (kind === "lobby") {
      if (value.counts) this.counts.value = value.counts;
      if (value.open) this.open.value = value.open;
      if (value.live) this.live.value = value.live;
    }
  }
}

export const SiteContext = createContext<SiteSession | undefined>(undefined);

export function useSite(): SiteSession {
  const site = useContext(SiteContext);
  if (!site) throw new Error("This component belongs inside the site.");
  return site;
}
