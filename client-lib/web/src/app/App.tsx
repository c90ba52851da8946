import { useEffect, useState } from "preact/hooks";
import { Paints } from "../art/Paints";
import { Home } from "../home/Home";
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
      {route ? <BattlePage key={visit} route={route} /> : <Home />}
    </>
  );
}
