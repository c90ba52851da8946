import { useEffect, useState } from "preact/hooks";
import { HOME, pageHash } from "../app/route";
import { me, token } from "../net/identity";
import { Problem } from "../ui/Problem";
import { toast } from "../ui/Toast";
import { useAction } from "../ui/useAction";
import { useTitle } from "../ui/useTitle";
import { LossWarning } from "./fields";
import { signIn } from "./requests";

/** Redeems a device link: at once for nobody, and after asking for anyone else. */
export function LinkPage({ subject: code }: { subject: string }) {
  useTitle("Sign in by link");
  const [someone] = useState(() => token.peek() !== "");
  const { busy, problem, run } = useAction();
  async function redeem(): Promise<void> {
    const { you, hasPassword } = await signIn({ case: "linkCode", value: code });
    toast(`You are now ${you?.name}.`);
    location.replace(pageHash(you?.registered && !hasPassword ? "account" : "games"));
  }
  useEffect(() => {
    if (!someone) run(redeem);
  }, []);
  // The warning depends on who the visitor is, so there is no switching until that is known.
  const known = !token.value || me.value;
  return (
    <main class="page narrow">
      <section class="panel padded">
        <h1>{someone ? "Switch to another account?" : "Sign in by link"}</h1>
        {someone && me.value && (
          <>
            <p>
              This browser is signed in as{" "}
              <strong>
                <bdi>{me.value.name}</bdi>
              </strong>
              . The link replaces that with the account that it was made for. Use it only if that
              account is yours.
            </p>
            <LossWarning switching />
          </>
        )}
        <Problem text={problem} />
        <div class="actions">
          <button
            type="button"
            class="button primary"
            disabled={busy || !known}
            onClick={() => run(redeem)}
          >
            {someone ? "Switch account" : "Sign in"}
          </button>
          <a class="button" href={HOME}>
            {someone ? "Stay as I am" : "Go to the lobby"}
          </a>
        </div>
      </section>
    </main>
  );
}
