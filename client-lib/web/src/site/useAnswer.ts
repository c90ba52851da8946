import { useEffect, useState } from "preact/hooks";
import { me } from "../net/identity";
import type { Answer, Outgoing, ValueOf } from "../net/link";
import type { Refused } from "../net/refused";
import { useSite } from "./siteSession";

const REFRESH_MS = 15_000;

/**
 * Keeps the answer to a question that the server does not push: asks again after a reconnection,
 * and now and then while the page is in sight. With no question it asks nothing.
 */
export function useAnswer<Kind extends Answer>(question: Outgoing | undefined, kind: Kind) {
  const { link } = useSite();
  const subject = JSON.stringify([question, me.value?.id, me.value?.name]);
  const open = link.status.value === "open";
  const [known, setKnown] = useState<{
    subject: string;
    answer?: ValueOf<Kind>;
    problem?: string;
  }>();
  const [refreshes, setRefreshes] = useState(0);
  const refresh = () => setRefreshes((count) => count + 1);

  useEffect(() => {
    if (!question || !open) return;
    const wanted = new AbortController();
    const { signal } = wanted;
    link.ask(question, kind).then(
      (answer) => signal.aborted || setKnown({ subject, answer }),
      ({ message }: Refused) =>
        signal.aborted ||
        setKnown((old) =>
          old?.subject === subject && old.answer ? old : { subject, problem: message },
        ),
    );
    const refreshInSight = () => document.hidden || refresh();
    const timer = setTimeout(refreshInSight, REFRESH_MS);
    document.addEventListener("visibilitychange", refreshInSight, { signal });
    return () => {
      wanted.abort();
      clearTimeout(timer);
    };
  }, [subject, open, refreshes]);

  const current = known?.subject === subject ? known : undefined;
  return { answer: current?.answer, problem: current?.problem ?? "", refresh };
}
