import type { Link } from "../net/link";

/** Hides someone's chat from this account, or shows it again. */
export async function setMuted(link: Link, player: string, muted: boolean): Promise<void> {
  await link.identify();
  await link.ask(
    { case: "account", value: { kind: { case: "mute", value: { player, muted } } } },
    "welcome",
  );
}
