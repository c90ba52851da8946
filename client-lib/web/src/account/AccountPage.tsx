import { useState } from "preact/hooks";
import { HOME } from "../app/route";
import type { DeviceLink, Player } from "../gen/hexfleet/people_pb";
import { token, welcome } from "../net/identity";
import { PlayerName } from "../people/PlayerName";
import { setBlocked, setMuted } from "../people/playerLists";
import { Awaited, Section } from "../site/Section";
import { useSite } from "../site/siteSession";
import { Caution } from "../ui/Caution";
import { Dialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { Form } from "../ui/Form";
import { Problem } from "../ui/Problem";
import { toast } from "../ui/Toast";
import { useAction } from "../ui/useAction";
import { useGuard } from "../ui/useGuard";
import { useTitle } from "../ui/useTitle";
import { DeviceLinkRow } from "./DeviceLinkRow";
import { NewPasswordFields } from "./fields";
import { Nobody } from "./Nobody";
import { accountRequest, leave, newPassword } from "./requests";

const TITLE = "Account and devices";

export function AccountPage() {
  useTitle(TITLE);
  if (!token.value) return <Nobody title={TITLE} />;
  const { you, hasPassword = false, muted = [], blocked = [] } = welcome.value ?? {};
  return (
    <main class="page narrow" key={you?.id}>
      <h1>{TITLE}</h1>
      {you ? (
        <>
          {you.registered ? <Password name={you.name} has={hasPassword} /> : <Guest you={you} />}
          <OtherDevice />
          <PlayerList list={MUTED} players={muted} />
          <PlayerList list={BLOCKED} players={blocked} />
          <Deletion hasPassword={hasPassword} />
        </>
      ) : (
        <Awaited />
      )}
    </main>
  );
}

function Guest({ you }: { you: Player }) {
  const site = useSite();
  return (
    <Section class="panel padded" title="You are a guest">
      <p class="dim">
        Only this browser knows that you are <bdi>{you.name}</bdi>. If its data is cleared, your
        games go with it.
      </p>
      <div class="actions">
        <button type="button" class="button primary" onClick={() => site.show("register")}>
          Register
        </button>
        <button type="button" class="button" onClick={() => site.show("name")}>
          Change name
        </button>
      </div>
    </Section>
  );
}

function Password({ name, has }: { name: string; has: boolean }) {
  const { link } = useSite();
  // A new key empties the fields.
  const [changes, setChanges] = useState(0);
  async function change(field: (name: string) => string): Promise<void> {
    await link.ask(newPassword(field), "welcome");
    setChanges(changes + 1);
    toast("Your password is set, and your other devices are signed out.");
  }
  return (
    <Section class="panel padded" title="Password">
      {!has && (
        <Caution>
          The host has reset your password. Set a new one, or you cannot sign in again.
        </Caution>
      )}
      <Form key={changes} action={has ? "Change password" : "Set password"} submit={change}>
        <input hidden readOnly autocomplete="username" value={name} />
        {has && (
          <Field
            label="Current password"
            name="current"
            type="password"
            autocomplete="current-password"
            required
          />
        )}
        <NewPasswordFields label="New password" />
      </Form>
    </Section>
  );
}

function OtherDevice() {
  const { link } = useSite();
  const [made, setMade] = useState<DeviceLink>();
  const make = () =>
    link.ask(accountRequest({ case: "linkDevice", value: {} }), "deviceLink").then(setMade);
  return (
    <Section class="panel padded" title="Another device">
      <Form action={made ? "Make another link" : "Make a link"} submit={make}>
        <p class="dim">
          Open a link on your phone or another computer, and carry on there with the same games.
        </p>
        {made && <DeviceLinkRow link={made} />}
      </Form>
    </Section>
  );
}

const MUTED = {
  title: "Muted players",
  undo: "Unmute",
  set: setMuted,
  none: "Nobody. The menu beside a line of chat hides everything that its author says.",
};
const BLOCKED: typeof MUTED = {
  title: "Blocked players",
  undo: "Unblock",
  set: setBlocked,
  none: "Nobody. Block a player from their profile or a line of their chat: quick match then keeps you apart, and their chat is hidden.",
};

function PlayerList({ list, players }: { list: typeof MUTED; players: Player[] }) {
  const guard = useGuard(players.map(({ id }) => id).join());
  const { link } = useSite();
  const { problem, run } = useAction();
  return (
    <Section class="panel padded" title={list.title}>
      {players.length ? (
        <ul class="rows" {...guard}>
          {players.map((player) => (
            <li key={player.id}>
              <div class="words">
                <PlayerName who={player} />
              </div>
              <button
                type="button"
                class="button"
                aria-label={`${list.undo} ${player.name}`}
                onClick={() => run(() => list.set(link, player.id, false))}
              >
                {list.undo}
              </button>
            </li>
          ))}
        </ul>
      ) : (
        <p class="dim">{list.none} </p>
      )}
      <Problem text={problem} />
    </Section>
  );
}

function Deletion({ hasPassword }: { hasPassword: boolean }) {
  const site = useSite();
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  async function remove(field: (name: string) => string): Promise<void> {
    site.stopSeeking();
    await leave(site.link, { case: "deleteAccount", value: field("password") });
    toast("Your account is deleted.");
    location.hash = HOME;
  }
  return (
    <Section class="panel padded" title="Leaving">
      <div class="actions">
        <button type="button" class="button" onClick={() => site.show("signOut")}>
          Sign out
        </button>
        <button type="button" class="button danger" onClick={() => setAsking(true)}>
          Delete account
        </button>
      </div>
      {asking && (
        <Dialog title="Delete your account?" class="prompt" close={close}>
          <Form action="Delete for good" tone="danger" cancel={close} submit={remove}>
            <Caution>
              You lose your name, your rating and your list of games, on every device. This cannot
              be undone.
            </Caution>
            {hasPassword && (
              <Field
                label="Password"
                name="password"
                type="password"
                autocomplete="current-password"
                required
              />
            )}
          </Form>
        </Dialog>
      )}
    </Section>
  );
}
