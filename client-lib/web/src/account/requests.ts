import type { MessageInitShape } from "@bufbuild/protobuf";
import { forgetAllSeats } from "../app/heldSeats";
import type { AccountRequestSchema, Welcome } from "../gen/hexfleet/people_pb";
import { forget, formerToken, me, token } from "../net/identity";
import { Link, type Outgoing } from "../net/link";
import { refusedHere } from "../net/refused";
import { drafts } from "../shipyard/browserDrafts";

type Request = MessageInitShape<typeof AccountRequestSchema>["kind"];

export function accountRequest(kind: Request): Outgoing {
  return { case: "account", value: { kind } };
}

/**
 * On a connection of its own, so that a failure leaves the visitor who they were. A guest's saved
 * files come along.
 */
export function signIn(proof: Request): Promise<Welcome> {
  const link = new Link({ opened() {}, received() {} }, true);
  const value = { kind: proof, formerToken: formerToken() };
  return link.ask({ case: "account", value }, "welcome").finally(() => link.close());
}

/** Makes a guest of that name, or renames the one that the visitor is. */
export async function takeName(link: Link, name: string): Promise<void> {
  if (!token.value) await link.identify(name);
  else if (name !== me.value?.name)
    await link.ask(accountRequest({ case: "rename", value: name }), "welcome");
}

/** There is no e-mail to recover a mistyped password by, so it is typed twice. */
export function newPassword(field: (name: string) => string): Outgoing {
  if (field("password") !== field("again")) throw refusedHere("The two passwords differ.");
  return accountRequest({
    case: "setPassword",
    value: { name: field("name"), current: field("current"), password: field("password") },
  });
}

/** Sends a request that ends the token, and becomes nobody. */
export async function leave(link: Link, request: Request): Promise<void> {
  const ended = token.value;
  const account = me.value?.id ?? "";
  drafts.assignTo(account);
  await link.ask(accountRequest(request));
  if (request?.case === "deleteAccount") drafts.dropAllOf(account);
  // The next person at this browser could otherwise claim them.
  forgetAllSeats();
  forget(ended);
}
