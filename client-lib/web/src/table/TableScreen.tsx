import { useEffect } from "preact/hooks";
import { Icon } from "../art/Icon";
import { useBattle } from "../battle/battle";
import { useLive } from "../battle/live";
import { Chat } from "../hud/Chat";
import { Connection } from "../hud/Notices";
import { Brand } from "../ui/Brand";
import { phone } from "../ui/media";
import { useTitle } from "../ui/useTitle";
import { Chart } from "./Chart";
import { FleetPanel } from "./FleetPanel";
import { Links } from "./Links";
import { ReadyPanel } from "./ReadyPanel";
import { Seats } from "./Seats";
import { Terms } from "./Terms";
import "./table.css";

/** The table before the battle. `sit` takes a spectator to an open seat. */
export function TableScreen({ sit }: { sit: (seat?: number) => void }) {
  const { session, fleet } = useLive();
  const { setup, spectators, table } = useBattle().scene.value;
  const seat = session.seated.value?.seat;
  const choosing = table.settings?.points || table.settings?.freeDeployment;
  useTitle(`Table · ${setup.name}`);
  useEffect(() => fleet.seatChanged(), [seat]);
  useEffect(() => () => fleet.discard(), []);

  const people = (
    <>
      <Seats sit={sit} />
      <section class="panel" aria-label="Links">
        <Links />
      </section>
    </>
  );
  const ships = seat !== undefined && Boolean(choosing) && <FleetPanel />;
  return (
    <main class="table">
      <header>
        <Brand />
        <h1 class="clip">{setup.name}</h1>
        <p class="dim watchers">
          <Icon name="eye" /> <strong>{spectators}</strong> watching
        </p>
      </header>
      <div class="notices" role="status">
        <Connection />
      </div>
      {phone.value ? (
        <div class="column">
          <Terms />
          {ships}
          {ships && <Chart />}
          {people}
          {!ships && <Chart />}
          <Chat />
        </div>
      ) : (
        <>
          <div class="column people">{people}</div>
          <div class="column field-column">
            <Chart />
            {ships}
          </div>
          <div class="column talk">
            <Terms />
            <Chat />
          </div>
        </>
      )}
      <ReadyPanel sit={sit} />
    </main>
  );
}
