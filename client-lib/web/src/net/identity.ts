import { batch, computed, signal } from "@preact/signals";
import type { Refusal } from "../gen/hexfleet/orders_pb";
import type { Welcome } from "../gen/hexfleet/people_pb";

const KEY = "hexfleet.token";

/** The account's secret, or empty while the visitor is nobody. All tabs share it. */
export const token = signal(localStorage.getItem(KEY) ?? "");
/** Absent while the visitor is nobody, and until the server has accepted the token. */
export const welcome = signal<Welcome>();
export const me = computed(() => welcome.value?.you);
export const mutedIds = computed(() => new Set(welcome.value?.muted.map(({ id }) => id)));
/** Why the server threw the visitor out. It takes the place of every page until it is cleared. */
export const expulsion = signal<Refusal>();

addEventListener("storage", () => {
  const stored = localStorage.getItem(KEY) ?? "";
  if (stored !== token.value) become(stored, undefined);
});

/** Only the Welcome that begins a connection has a token. */
export function adopt(greeting: Welcome): void {
  const secret = greeting.token || token.value;
  if (secret !== token.value) localStorage.setItem(KEY, secret);
  become(secret, greeting);
}

/** Another tab may have stored a newer token meanwhile, and that one stays. */
export function forget(dead: string): void {
  if (localStorage.getItem(KEY) === dead) localStorage.removeItem(KEY);
  become(localStorage.getItem(KEY) ?? "", undefined);
}

function become(secret: string, greeting: Welcome | undefined): void {
  batch(() => {
    welcome.value = greeting;
    token.value = secret;
  });
}
