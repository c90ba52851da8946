import { accountRequest } from "../account/requests";
import type { Link } from "../net/link";

/** Hides someone's chat from this account, or shows it again. */
export async function setMuted(link: Link, player: string, muted: boolean): Promise<void> {
  await link.identify();
  await link.ask(accountRequest({ case: "mute", value: { player, muted } }), "welcome");
}

/** The same, and it keeps them out of this account's quick matches too. */
export async function setBlocked(link: Link, player: string, blocked: boolean): Promise<void> {
  await link.identify();
  await link.ask(accountRequest({ case: "block", value: { player, blocked } }), "welcome");
}
