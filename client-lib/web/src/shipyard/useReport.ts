import { useEffect, useState } from "preact/hooks";
import type { Outgoing, ValueOf } from "../net/link";
import type { Refused } from "../net/refused";
import { useSite } from "../site/siteSession";
import type { YamlFile } from "./yamlFile";

/** Edits that follow each other this closely are checked as one. */
const SETTLE_MS = 60;
const RETRY_MS = 1500;

/** The server's last word on a file that keeps changing. `terms` is whatever else the request holds. */
export function useReport<Kind extends "shipReport" | "fleetReport">(
  file: YamlFile,
  request: Outgoing,
  kind: Kind,
  terms = "",
) {
  const { link } = useSite();
  const [known, setKnown] = useState<{ file: YamlFile; terms: string; report: ValueOf<Kind> }>();
  const [refusal, setRefusal] = useState("");
  useEffect(() => {
    let wanted = true;
    let timer = window.setTimeout(ask, SETTLE_MS);
    function ask(): void {
      link.ask(request, kind).then(
        (report) => {
          if (!wanted) return;
          setKnown({ file, terms, report });
          setRefusal("");
        },
        ({ message, refusal: { code } }: Refused) => {
          if (!wanted) return;
          setRefusal(message);
          if (!code.endsWith("too-large")) timer = window.setTimeout(ask, RETRY_MS);
        },
      );
    }
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [file, terms]);
  const stale = known?.file !== file || known.terms !== terms;
  return { report: known?.report, checked: known?.file, stale, refusal };
}
