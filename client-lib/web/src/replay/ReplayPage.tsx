import { useEffect, useState } from "preact/hooks";
import { Gate, WaysOut } from "../app/Gates";
import { BattleContext } from "../battle/battle";
import { fetchFrames, NoSuchReplay } from "./frames";
import { ReplayScreen } from "./ReplayScreen";
import { Replay } from "./replay";

export function ReplayPage({ battle }: { battle: string }) {
  const [replay, setReplay] = useState<Replay | "loading" | "missing" | "failed">("loading");
  const load = () => {
    setReplay("loading");
    fetchFrames(battle, "all").then(
      (frames) => setReplay(new Replay(battle, frames)),
      (error) => setReplay(error instanceof NoSuchReplay ? "missing" : "failed"),
    );
  };
  useEffect(load, [battle]);

  if (replay === "loading") return <Gate title="Loading the replay…" />;
  if (replay === "missing") {
    return (
      <Gate title="There is no such replay">
        <p class="dim">
          A battle has a replay once it is over. This one is still being fought, or the link is
          wrong.
        </p>
        <WaysOut battle={battle} watch />
      </Gate>
    );
  }
  if (replay === "failed") {
    return (
      <Gate title="The replay could not be loaded">
        <p class="dim">The server did not answer, or could not read the battle.</p>
        <WaysOut battle={battle} retry="Try again" onRetry={load} />
      </Gate>
    );
  }
  return (
    <BattleContext.Provider value={replay.battle}>
      <ReplayScreen replay={replay} />
    </BattleContext.Provider>
  );
}
