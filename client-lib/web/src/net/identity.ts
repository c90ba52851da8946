import { batch, computed, signal } from "@preact/signals";
import type { Refusal } from "../gen/hexfleet/orders_pb";
import type { Welcome } from "../gen/hexfleet/people_pb";
import { forgetAllOrders } from "../orders/storedOrders";
import { keepInCookie, tokenFromCookie } from "./tokenCookie";

const KEY = "hexfleet.token";
/**
 * A token that has ended is marked, and not removed: a removal could cross with another tab's
 * storing of a new one.
 */
const ENDED = "hexfleet.endedToken";

/** A token that this tab does without, so that someone who is banned can still look around. */
let aside = "";
let account = "";

/** The account's secret, or empty while the visitor is nobody. All tabs share it. */
export const token = signal(usableToken());
/** Absent while the visitor is nobody, and until the server has accepted the token. */
export const welcome = signal<Welcome>();
export const me = computed(() => welcome.value?.you);
export const mutedIds = computed(() => new Set(welcome.value?.muted.map(({ id }) => id)));
export const blockedIds = computed(() => new Set(welcome.value?.blocked.map(({ id }) => id)));
/** Changes when someone stops being the visitor. A page that holds their secrets is keyed by it. */
export const person = signal(0);
/** False while a token that the browser has deleted may be on its way back from its cookie. */
export const restored = signal(formerToken() !== "");
/** Why the server threw the visitor out. It takes the place of every page until it is cleared. */
export const expulsion = signal<Refusal>();

addEventListener("storage", follow);
if (!restored.value) tokenFromCookie().then(restore);

/** The last token that this browser had, even if it has ended or is put aside. */
export function formerToken(): string {
  return localStorage.getItem(KEY) ?? "";
}

/** A Welcome has a new token after signing in, and after a change of password. */
export function adopt(greeting: Welcome): void {
  const secret = greeting.token || token.value;
  if (secret !== token.value) localStorage.setItem(KEY, secret);
  aside = "";
  become(secret, greeting);
  keepInCookie(secret);
}

/** Another tab may have stored a newer token meanwhile, and that one stays. */
export function forget(dead: string): void {
  if (formerToken() === dead) localStorage.setItem(ENDED, dead);
  become(usableToken(), undefined);
  keepInCookie(token.value);
}

/** Makes this tab nobody, or itself again. The token stays stored, for when a ban ends. */
export function putAside(wanted: boolean): void {
  aside = wanted ? formerToken() : "";
  follow();
}

function usableToken(): string {
  const stored = formerToken();
  return stored === aside || stored === localStorage.getItem(ENDED) ? "" : stored;
}

function follow(): void {
  if (usableToken() !== token.value) become(usableToken(), undefined);
}

function restore(secret: string): void {
  if (secret && !formerToken()) localStorage.setItem(KEY, secret);
  follow();
  restored.value = true;
}

function become(secret: string, greeting: Welcome | undefined): void {
  const before = account;
  account = secret ? (greeting?.you?.id ?? before) : "";
  const replaced = before !== "" && account !== before;
  if (replaced || !secret) forgetAllOrders();
  batch(() => {
    welcome.value = greeting;
    token.value = secret;
    if (replaced) person.value++;
  });
}
