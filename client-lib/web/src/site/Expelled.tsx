import type { Refusal } from "../gen/hexfleet/orders_pb";
import { expulsion } from "../net/identity";
import { Brand } from "../ui/Brand";
import { useTitle } from "../ui/useTitle";

const TITLES: Record<string, string> = {
  banned: "You are banned from this server",
  kicked: "The host has disconnected you",
};

export function Expelled({ refusal: { code, message } }: { refusal: Refusal }) {
  const title = TITLES[code] ?? "You have been signed out";
  useTitle(title);
  const goOn = () => {
    expulsion.value = undefined;
  };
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
            <button type="button" class="button primary" onClick={goOn}>
              {code === "banned" ? "Try again" : "Continue"}
            </button>
          </div>
        </section>
      </main>
    </div>
  );
}
