import { type BattleRoute, isLoopback, linkTo } from "../app/route";
import { useSession } from "../battle/live";
import type { Invite } from "../gen/hexfleet/session_pb";
import { serverDate } from "../net/link";
import { momentText } from "../ui/dates";
import { LinkRow } from "../ui/LinkRow";
import { Problem } from "../ui/Problem";
import { useAction } from "../ui/useAction";
import { useGuard } from "../ui/useGuard";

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
  const guard = useGuard();
  const expired = serverDate.value >= Number(invite.expires);
  const row = <LinkRow label="Link to play" link={link} />;
  if (session.scene.value.table.settings?.listed) {
    return (
      <>
        {row}
        <small class="dim">This table is listed, so anyone can take a seat.</small>
      </>
    );
  }
  return (
    <>
      {row}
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
          {...guard}
          onClick={() => run(() => session.act({ case: "renewInvite", value: {} }))}
        >
          New link
        </button>
      </p>
      <Problem text={problem} />
    </>
  );
}
