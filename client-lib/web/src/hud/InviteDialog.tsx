import { isLoopback, linkTo } from "../app/route";
import { useBattle } from "../battle/battle";
import { useSession } from "../battle/live";
import type { Invite } from "../gen/hexfleet/session_pb";
import { Dialog } from "../ui/Dialog";
import { LinkRow } from "../ui/LinkRow";

/** The creator's invites whose seats nobody has taken. */
export function useOpenInvites(): Invite[] {
  const { scene } = useBattle();
  return (
    useSession().seated.value?.invites.filter(({ seat }) => !scene.value.seats[seat]?.name) ?? []
  );
}

export function InviteDialog({ close }: { close: () => void }) {
  const { scene, viewer } = useBattle();
  const session = useSession();
  const { battle } = session.ticket;
  const { seats, setup } = scene.value;
  const invites = useOpenInvites();
  const publicUrl = session.publicUrl.value;
  const watch = linkTo({ battle, watch: true }, publicUrl);
  return (
    <Dialog title={invites.length ? "Invite your friends" : "Share this battle"} close={close}>
      {invites.length > 0 && (
        <p class="dim">
          Each link to play seats one person. The fleets deploy once every seat is taken.
        </p>
      )}
      {invites.map(({ seat, code }) => {
        const side = seats[seat]?.side ?? 0;
        const role = side === viewer.value.side ? "on your side" : setup.sides[side]?.name;
        return (
          <LinkRow
            key={seat}
            label={`Link to play${seats.length > 2 ? ` seat ${seat + 1}` : ""}: ${role}`}
            link={linkTo({ battle, invite: code }, publicUrl)}
          />
        );
      })}
      <LinkRow label="Link to watch" link={watch} />
      {isLoopback(watch) && (
        <p class="aside dim">
          <strong>These links work only on this computer.</strong> To let friends in, start the
          server with <code>scripts/hexfleet serve --bind 0.0.0.0</code> and open it by this
          machine’s network address. Or run a tunnel, and give its address with{" "}
          <code>--public-url</code>.
        </p>
      )}
    </Dialog>
  );
}
