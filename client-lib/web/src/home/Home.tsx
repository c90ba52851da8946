import { useState } from "preact/hooks";
import { HOME } from "../app/route";
import { ChatPanel } from "../chat/ChatPanel";
import { ChatLine_Channel as Channel } from "../gen/hexfleet/chat_pb";
import { Section } from "../site/Section";
import { useSite } from "../site/siteSession";
import { scenariosOf } from "./createTable";
import { Hero } from "./Hero";
import { LiveBattles } from "./LiveBattles";
import { OpenGames } from "./OpenGames";
import { ScenarioCard } from "./ScenarioCard";
import { type Preset, TableDialog } from "./TableDialog";
import { Ways } from "./Ways";
import { YourBattles } from "./YourBattles";
import "./home.css";

/** The lobby. A scenario in its address opens the options for a table. */
export function Home({ subject }: { subject: string }) {
  const { link, chat, catalogue, counts } = useSite();
  const [preset, setPreset] = useState<Preset | undefined>(
    subject ? { scenario: subject } : undefined,
  );
  const closeOptions = () => {
    history.replaceState(null, "", HOME);
    setPreset(undefined);
  };
  return (
    <main class="home">
      <div class="hall">
        <Hero />
        <Ways options={() => setPreset({})} />
        <LiveBattles />
        <OpenGames post={() => setPreset({ listed: true })} />
        <Section title="Scenarios" note="Choose one to set up a table">
          <ul class="tiles">
            {scenariosOf(catalogue.value).map((offer) => (
              <ScenarioCard
                key={offer.setup?.scenario}
                offer={offer}
                pick={() => setPreset({ scenario: offer.setup?.scenario })}
              />
            ))}
          </ul>
        </Section>
      </div>
      <div class="sidebar">
        <YourBattles />
        <Section
          class="panel lobby-chat"
          title="Lobby chat"
          note={counts.value && `${counts.value.online} online`}
        >
          <ChatPanel label="Lobby chat" link={link} log={chat} channels={[Channel.LOBBY]} />
        </Section>
      </div>
      {preset && catalogue.value && (
        <TableDialog catalogue={catalogue.value} preset={preset} close={closeOptions} />
      )}
    </main>
  );
}
