import { signal } from "@preact/signals";
import { ChatLine_Channel as Channel, type ChatLine } from "../gen/hexfleet/chat_pb";

const KEY = "hexfleet.channel";

/** The battle in which this tab last chose a channel, then a space and that channel. */
const choice = signal(sessionStorage.getItem(KEY) ?? "");

export function chooseChannel(battle: string, channel: Channel): void {
  choice.value = `${battle} ${channel}`;
  sessionStorage.setItem(KEY, choice.value);
}

/**
 * Where a player's next line goes: the channel that they chose in this tab, or else the one that
 * they last spoke on from anywhere. Falling back to everyone would give a team's plans away.
 */
export function channelIn(battle: string, allowed: Channel[], ownLines: ChatLine[]): Channel {
  const chosen = allowed.find((each) => choice.value === `${battle} ${each}`);
  const spoken = ownLines.findLast(({ channel }) => allowed.includes(channel))?.channel;
  return chosen ?? spoken ?? allowed[0] ?? Channel.TABLE;
}
