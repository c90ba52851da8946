/** Relative, so that it keeps the prefix of a proxy. */
const ROUTE = "cookie/token";
const PATIENCE_MS = 5000;

let kept: string | undefined;
let lastChange: Promise<unknown> = Promise.resolve();

/**
 * Has the server keep the token in a cookie, or clear that. Safari deletes what scripts store after
 * a week without a visit, and a guest has no other key.
 */
export function keepInCookie(secret: string): Promise<unknown> {
  if (secret === kept) return lastChange;
  kept = secret;
  lastChange = lastChange
    .then(() => ask({ method: "PUT", body: secret, keepalive: true }))
    .catch(() => {
      kept = undefined;
    });
  return lastChange;
}

/** Empty if there is none, or the server does not answer. */
export function tokenFromCookie(): Promise<string> {
  return ask({ method: "POST" }).catch(() => "");
}

async function ask(request: RequestInit): Promise<string> {
  // Under the page's own policy of no referrer, some browsers would hide its origin too.
  const answer = await fetch(ROUTE, {
    ...request,
    referrerPolicy: "same-origin",
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (!answer.ok) throw new Error(await answer.text());
  return answer.text();
}
