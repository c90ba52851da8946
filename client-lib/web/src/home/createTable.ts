import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { hashOf, linkTo } from "../app/route";
import { type Catalogue, CreateBattleSchema, type ScenarioOffer } from "../gen/hexfleet/session_pb";
import { TUTORIAL } from "../learn/tutorial";
import { Refused, UNANSWERED } from "../net/refused";
import type { SiteSession } from "../site/siteSession";
import { copyWhenKnown } from "../ui/clipboard";
import { toast } from "../ui/Toast";

export type NewTable = MessageInitShape<typeof CreateBattleSchema>;

const COPIED = "The link is copied. Send it to a friend.";
const NOT_COPIED = "This browser would not copy the link. Press Copy, and send it to a friend.";

/** Without the tutorial, which has its own page. */
export function scenariosOf(catalogue: Catalogue | undefined): ScenarioOffer[] {
  return catalogue?.scenarios.filter(({ setup }) => setup?.scenario !== TUTORIAL) ?? [];
}

/** For a game that is started with one click. */
export function usualScenario(catalogue: Catalogue | undefined): ScenarioOffer | undefined {
  return scenariosOf(catalogue).find(({ seats }) => seats.length === 2);
}

/** Kept until a table opens, so that asking again after a lost answer gives the same one. */
let key = newKey();

function newKey(): string {
  return bytesToHex(randomBytes(12));
}

/** Opens a table and goes to it. If the browser will not copy, the table's page has the link. */
export async function createTable(
  site: SiteSession,
  table: NewTable,
  copyInvite = false,
): Promise<void> {
  const value = { ...create(CreateBattleSchema, table), key };
  const seated = site.link
    .identify()
    .then(() => site.link.ask({ case: "create", value }, "seated"));
  if (copyInvite) {
    // WebKit lets a copy begin only during the click.
    const link = seated.then(({ battle, invite }) =>
      linkTo({ battle, invite: invite?.code }, site.catalogue.value?.publicUrl),
    );
    copyWhenKnown(link).then(
      (copied) => toast(copied ? COPIED : NOT_COPIED),
      () => {}, // The refusal is thrown below.
    );
  }
  try {
    location.hash = hashOf({ battle: (await seated).battle });
    key = newKey();
  } catch (error) {
    // The table that this key opened may have closed since.
    if (error instanceof Refused && error.refusal !== UNANSWERED) key = newKey();
    throw error;
  }
}
