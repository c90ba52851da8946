import { signal } from "@preact/signals";
import { ChatLine_Channel as Channel, type ChatLine } from "../gen/hexfleet/chat_pb";
import type { Incoming } from "../net/link";

export const MOST_LINES = 200;

/** The host's latest, on whichever connection it came. */
export const announcement = signal<ChatLine>();

/** The lines that one connection has heard, oldest first. */
export class ChatLog {
  readonly lines = signal<ChatLine[]>([]);
  /** What is typed and not yet sent. It outlasts the panel, which a phone closes after each line. */
  readonly unsent = signal("");

  hear(message: Incoming): void {
    if (message.case !== "chat") return;
    const { lines, removedAuthors } = message.value;
    const kept = this.lines.value.filter(
      ({ channel, author }) =>
        channel !== Channel.LOBBY || !removedAuthors.includes(author?.id ?? ""),
    );
    const byId = new Map([...kept, ...lines].map((line) => [line.id, line]));
    // The spectators' lines reach the players late, and go back where they belong.
    this.lines.value = [...byId.values()]
      .sort((a, b) => Number(a.time - b.time))
      .slice(-MOST_LINES);
    announcement.value =
      lines.findLast(({ channel }) => channel === Channel.ANNOUNCEMENT) ?? announcement.value;
  }
}
