import { useLayoutEffect } from "preact/hooks";
import { AccountButton } from "../account/AccountButton";
import { HOME, pageHash } from "../app/route";
import type { Refusal } from "../gen/hexfleet/orders_pb";
import { expulsion, putAside, token } from "../net/identity";
import { SIGN_OUTS } from "../net/refused";
import { Brand } from "../ui/Brand";
import { useTitle } from "../ui/useTitle";

const TITLES: Record<string, string> = {
  banned: "You are banned from this server",
  kicked: "The host has disconnected you",
};

export function Expelled({ refusal: { code, message } }: { refusal: Refusal }) {
  const title = TITLES[code] ?? "You have been signed out";
  useTitle(title);
  const goOn = (asNobody = false) => {
    putAside(asNobody);
    expulsion.value = undefined;
  };
  // Another tab has changed the password or signed in, and the browser has a token again.
  const superseded = SIGN_OUTS.includes(code) && token.value !== "";
  useLayoutEffect(() => {
    if (superseded) goOn();
  }, [superseded]);
  return (
    <div class="site">
      <header>
        <Brand />
      </header>
      <main class="page narrow">
        <section class="panel padded">
          <h1>{title}</h1>
          <p class="said" role="alert">
            {message}
          </p>
          <div class="actions">
            <button type="button" class="button primary" onClick={() => goOn()}>
              {code === "banned" ? "Try again" : "Continue"}
            </button>
            {code === "banned" && (
              <>
                <AccountButton action="Sign in" done={() => goOn()} />
                <a class="button" href={HOME} onClick={() => goOn(true)}>
                  Look at the lobby
                </a>
                <a class="button" href={pageHash("rules")} onClick={() => goOn(true)}>
                  Read the rules
                </a>
              </>
            )}
          </div>
        </section>
      </main>
    </div>
  );
}
