import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { AccountButton } from "../account/AccountButton";
import type { Refusal } from "../gen/hexfleet/orders_pb";
import { Brand } from "../ui/Brand";
import { NameField } from "../ui/NameField";
import { Problem } from "../ui/Problem";
import { HOME, hashOf } from "./route";
import "./gates.css";

/** A page that stands between the visitor and a battle. */
export function Gate({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <main class="gate">
      <Brand />
      <section class="panel">
        <h1>{title}</h1>
        {children}
      </section>
    </main>
  );
}

interface JoinFormProps {
  join: (name: string) => void;
  /** A name that was refused, and why. */
  name?: string;
  problem?: string;
}

export function JoinForm({ join, name: refused = "", problem = "" }: JoinFormProps) {
  const [name, setName] = useState(refused);
  return (
    <Gate title="A fleet awaits your orders">
      <p class="dim">You have been invited to a battle. You can play as a guest.</p>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          join(name);
        }}
      >
        <NameField name={name} change={setName} />
        <Problem text={problem} />
        <button type="submit" class="button primary">
          Take your seat
        </button>
      </form>
      <div class="actions">
        <span class="dim">A rated battle needs an account.</span>
        <AccountButton action="Sign in" done={() => join("")} />
      </div>
    </Gate>
  );
}

interface Bar {
  title: string;
  retry?: string;
  watch?: boolean;
}

const BARS: Record<string, Bar> = {
  "no-such-battle": { title: "There is no such battle" },
  "invite-expired": { title: "That invite has expired", watch: true },
  "table-started": { title: "That battle has begun", watch: true },
  "needs-registration": { title: "That table is for registered players", watch: true },
  "seat-left": { title: "You have left the table", watch: true },
  removed: { title: "You were removed from the table", watch: true },
  barred: { title: "You cannot sit at that table", watch: true },
  "bad-seat-token": { title: "That seat is no longer yours", watch: true },
  "table-closed": { title: "This table is closed" },
  "bad-invite": { title: "That invite does not work", watch: true },
  "seat-taken": { title: "That seat is taken", watch: true },
  "seat-moved": { title: "Another tab has your seat", retry: "Take it back", watch: true },
  "battle-damaged": { title: "This battle’s record is damaged" },
  "server-full": { title: "There is no room for this battle just now", retry: "Try again" },
};

export function Barred(props: { refusal: Refusal; battle: string; retry: () => void }) {
  const bar = BARS[props.refusal.code] ?? { title: "You could not join", retry: "Try again" };
  return (
    <Gate title={bar.title}>
      <p class="dim">{props.refusal.message}</p>
      {props.refusal.code === "needs-registration" && (
        <div class="actions">
          <AccountButton action="Sign in" done={props.retry} />
          <AccountButton action="Register" done={props.retry} />
        </div>
      )}
      <WaysOut battle={props.battle} retry={bar.retry} watch={bar.watch} onRetry={props.retry} />
    </Gate>
  );
}

export function WaysOut(props: Omit<Bar, "title"> & { battle: string; onRetry?: () => void }) {
  return (
    <div class="actions">
      {props.retry && (
        <button type="button" class="button primary" onClick={props.onRetry}>
          {props.retry}
        </button>
      )}
      {props.watch && (
        <a class="button" href={hashOf({ battle: props.battle, watch: true })}>
          Watch instead
        </a>
      )}
      <a class="button" href={HOME}>
        Home
      </a>
    </div>
  );
}
