import type { MessageInitShape } from "@bufbuild/protobuf";
import { useEffect, useMemo, useState } from "preact/hooks";
import { holdSeat } from "../app/heldSeats";
import { hashOf } from "../app/route";
import type { Catalogue, CreateBattleSchema } from "../gen/hexfleet/session_pb";
import { Link } from "../net/link";
import { refusalText } from "../words/format";

export type Lobby = ReturnType<typeof useLobby>;

/** The home page's link: it fetches the catalogue and creates a battle, then hands over. */
export function useLobby() {
  const [catalogue, setCatalogue] = useState<Catalogue>();
  const [problem, setProblem] = useState("");
  const [creating, setCreating] = useState(false);

  const link: Link = useMemo(
    () =>
      new Link({
        opened() {
          setCreating(false);
          link.send({ case: "catalogue", value: {} });
        },
        received({ case: kind, value }) {
          if (kind === "catalogue") setCatalogue(value);
          if (kind === "refusal") {
            setProblem(refusalText(value));
            setCreating(false);
          }
          if (kind === "seated") {
            const { battle, seat, token } = value;
            // The battle's page joins with the token, and fills in the rest.
            holdSeat({ battle, seat, token, scenario: "", side: "", round: 0, over: false });
            link.close();
            location.hash = hashOf({ battle });
          }
        },
      }),
    [],
  );
  useEffect(() => () => link.close(), [link]);

  return {
    catalogue,
    problem:
      link.status.value === "lost"
        ? "The server does not answer. Trying again…"
        : link.outage.value || problem,
    ready: link.status.value === "open" && !creating,
    create(value: MessageInitShape<typeof CreateBattleSchema>) {
      setProblem("");
      setCreating(true);
      link.send({ case: "create", value });
    },
  };
}
