import { useEffect, useState } from "preact/hooks";
import { type BattleRoute, isLoopback, linkTo } from "../app/route";
import { useSession } from "../battle/live";
import type { Invite } from "../gen/hexfleet/session_pb";
import { momentText } from "../ui/dates";
import { LinkRow } from "../ui/LinkRow";
import { Problem } from "../ui/Problem";
import { useAction } from "../ui/useAction";

/** The links to a battle. Only the owner of a table with an open seat has the one to play. */
export function Links() {
  const { ticket, seated, scene, catalogue } = useSession();
  const { seats, mustering } = scene.value;
  const invite = mustering && seats.some(({ name }) => !name) ? seated.value?.invite : undefined;
  const link = (route: Partial<BattleRoute>) =>
    linkTo({ battle: ticket.battle, ...route }, catalogue.value?.publicUrl);
  return (
    <>
      {invite && (
        <InviteRow key={invite.code} invite={invite} link={link({ invite: invite.code })} />
      )}
      <LinkRow label="Link to watch" link={link({ watch: true })} />
      {!mustering && <LinkRow label="Link for a stream" link={link({ stream: true })} />}
      {isLoopback(link({})) && (
        <p class="aside dim">
          <strong>These links work only on this computer.</strong> To let friends in, start the
          server with <code>hexfleet serve --bind 0.0.0.0</code> and open it by this machine’s
          network address. Or run a tunnel, and give its address with <code>--public-url</code>.
        </p>
      )}
    </>
  );
}

function InviteRow({ invite, link }: { invite: Invite; link: string }) {
  const session = useSession();
  const { busy, problem, run } = useAction();
  const [expired, setExpired] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setExpired(true), Number(invite.expires) - Date.now());
    return () => clearTimeout(timer);
  }, []);
  return (
    <>
      <LinkRow label="Link to play" link={link} />
      <p class="expiry">
        <small class={expired ? "fault" : "dim"}>
          {expired
            ? "This link has expired."
            : `Whoever has it can take a seat, until ${momentText(invite.expires)}.`}
        </small>
        <button
          type="button"
          class="button"
          title="The old link stops working"
          disabled={busy}
          onClick={() => run(() => session.act({ case: "renewInvite", value: {} }))}
        >
          New link
        </button>
      </p>
      <Problem text={problem} />
    </>
  );
}
