import { useEffect, useState } from "preact/hooks";
import { Paints } from "../art/Paints";
import { Announcement } from "../chat/Announcement";
import { expulsion, person, restored } from "../net/identity";
import { Expelled } from "../site/Expelled";
import { Site } from "../site/Site";
import { lazy } from "../ui/lazy";
import { Toast } from "../ui/Toast";
import { parsePage, parseRoute } from "./route";

const BattlePage = lazy(async () => (await import("./BattlePage")).BattlePage);
const ReplayPage = lazy(async () => (await import("../replay/ReplayPage")).ReplayPage);
const LearnPage = lazy(async () => (await import("../learn/LearnPage")).LearnPage);

export function App() {
  // Counting visits restarts a page even when it had replaced its own address in between.
  const [visit, setVisit] = useState(0);
  useEffect(() => {
    const navigated = () => {
      expulsion.value = undefined;
      scrollTo(0, 0);
      setVisit((count) => count + 1);
    };
    addEventListener("hashchange", navigated);
    return () => removeEventListener("hashchange", navigated);
  }, []);
  return (
    <>
      <Paints />
      <Screen visit={visit} />
      {!parseRoute(location.hash)?.stream && <Announcement />}
      <Toast />
    </>
  );
}

function Screen({ visit }: { visit: number }) {
  if (!restored.value) return null;
  if (expulsion.value) return <Expelled refusal={expulsion.value} />;
  const route = parseRoute(location.hash);
  if (route?.replay) return <ReplayPage key={visit} battle={route.battle} />;
  // Nothing of one person's seat or team chat may stay on the screen for the next.
  if (route) return <BattlePage key={`${visit} ${person.value}`} route={route} />;
  const { page, subject } = parsePage(location.hash);
  if (page === "learn") return <LearnPage key={visit} />;
  return <Site page={page} subject={subject} visit={visit} />;
}
