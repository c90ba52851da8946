import { useRef, useState } from "preact/hooks";
import { hashOf, isLoopback } from "../app/route";
import { useBattle } from "../battle/battle";
import type { Invite } from "../gen/hexfleet/session_pb";
import { Dialog } from "../ui/Dialog";

/** The creator's invites whose seats nobody has taken. */
export function useOpenInvites(): Invite[] {
  const { session, scene } = useBattle();
  return session.seated.value?.invites.filter(({ seat }) => !scene.value.seats[seat]?.name) ?? [];
}

export function InviteDialog({ close }: { close: () => void }) {
  const { session, scene, viewer } = useBattle();
  const { battle } = session.ticket;
  const { seats, setup } = scene.value;
  const invites = useOpenInvites();
  const base = session.publicUrl.value || new URL(".", location.href).href;
  return (
    <Dialog title={invites.length ? "Invite your friends" : "Share this battle"} close={close}>
      {invites.length > 0 && (
        <p class="dim">
          Each link to play seats one person. You can plot your orders while you wait.
        </p>
      )}
      {invites.map(({ seat, code }) => {
        const side = seats[seat]?.side ?? 0;
        const role = side === viewer.value.side ? "on your side" : setup.sides[side]?.name;
        return (
          <LinkRow
            key={seat}
            label={`Link to play${seats.length > 2 ? ` seat ${seat + 1}` : ""}: ${role}`}
            link={base + hashOf({ battle, invite: code })}
          />
        );
      })}
      <LinkRow label="Link to watch" link={base + hashOf({ battle, watch: true })} />
      {isLoopback(base) && (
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

function LinkRow({ label, link }: { label: string; link: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  // Unlike navigator.clipboard, this also works on a page served over plain HTTP.
  const copy = () => {
    field.current?.select();
    setCopied(document.execCommand("copy"));
  };
  return (
    <div class="link-row">
      <label class="field">
        <span class="capitals">{label}</span>
        <input
          ref={field}
          readOnly
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
      <button type="button" class="button planned" onClick={copy}>
        {copied ? "Copied" : "Copy"}
      </button>
    </div>
  );
}
