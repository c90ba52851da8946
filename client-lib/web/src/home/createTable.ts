import type { MessageInitShape } from "@bufbuild/protobuf";
import { hashOf, linkTo } from "../app/route";
import type { Catalogue, CreateBattleSchema, ScenarioOffer } from "../gen/hexfleet/session_pb";
import type { SiteSession } from "../site/siteSession";
import { copyText } from "../ui/clipboard";
import { toast } from "../ui/Toast";

export type NewTable = MessageInitShape<typeof CreateBattleSchema>;

/** It has its own page. */
const TUTORIAL = "tutorial";

export function scenariosOf(catalogue: Catalogue | undefined): ScenarioOffer[] {
  return catalogue?.scenarios.filter(({ setup }) => setup?.scenario !== TUTORIAL) ?? [];
}

/** For a game that is started with one click. */
export function usualScenario(catalogue: Catalogue | undefined): ScenarioOffer | undefined {
  return scenariosOf(catalogue).find(({ seats }) => seats.length === 2);
}

/** Opens a table and goes to it. If the browser will not copy, the table's page has the link. */
export async function createTable(
  site: SiteSession,
  value: NewTable,
  copyInvite = false,
): Promise<void> {
  await site.link.identify();
  const { battle, invite } = await site.link.ask({ case: "create", value }, "seated");
  const link = linkTo({ battle, invite: invite?.code }, site.catalogue.value?.publicUrl);
  if (copyInvite && copyText(link)) toast("The link is copied. Send it to a friend.");
  location.hash = hashOf({ battle });
}
