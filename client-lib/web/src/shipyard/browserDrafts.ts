import { computed } from "@preact/signals";
import { me, token } from "../net/identity";
import { Drafts, NOBODY, type Visitor } from "./drafts";

/** Absent until the server has accepted the token. */
export const visitor = computed<Visitor | undefined>(() => (token.value ? me.value : NOBODY));

export const drafts = new Drafts(localStorage);

// Every page loads this module, so that drafts change hands wherever someone signs in.
visitor.subscribe((next) => next && drafts.follow(next));
