import { useEffect, useState } from "preact/hooks";
import { Paints } from "../art/Paints";
import { Home } from "../home/Home";
import { ReplayPage } from "../replay/ReplayPage";
import { BattlePage } from "./BattlePage";
import { parseRoute } from "./route";

export function App() {
  // Counting visits restarts a page even when it had replaced its own address in between.
  const [visit, setVisit] = useState(0);
  useEffect(() => {
    const navigated = () => setVisit((count) => count + 1);
    addEventListener("hashchange", navigated);
    return () => removeEventListener("hashchange", navigated);
  }, []);
  const route = parseRoute(location.hash);
  return (
    <>
      <Paints />
      {!route && <Home />}
      {route?.replay && <ReplayPage key={visit} battle={route.battle} />}
      {route && !route.replay && <BattlePage key={visit} route={route} />}
    </>
  );
}
