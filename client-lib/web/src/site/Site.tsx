import type { FunctionComponent } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { AccountPage } from "../account/AccountPage";
import { LinkPage } from "../account/LinkPage";
import { Prompts } from "../account/Prompts";
import type { Page, PageRoute } from "../app/route";
import { Home } from "../home/Home";
import { WatchPage } from "../home/LiveBattles";
import { LeaderboardPage } from "../people/LeaderboardPage";
import { MyGamesPage, NamedProfilePage, ProfilePage } from "../people/ProfilePage";
import { lazy } from "../ui/lazy";
import { Problem } from "../ui/Problem";
import { Header } from "./Header";
import { SiteContext, SiteSession } from "./siteSession";
import "./site.css";

export type SitePage = Exclude<Page, "learn">;

const PAGES: Record<SitePage, FunctionComponent<{ subject: string }>> = {
  play: Home,
  watch: WatchPage,
  leaderboard: LeaderboardPage,
  games: MyGamesPage,
  player: NamedProfilePage,
  profile: ProfilePage,
  account: AccountPage,
  link: LinkPage,
  admin: lazy(async () => (await import("../admin/AdminPage")).AdminPage),
  rules: lazy(async () => (await import("../rulebook/RulesPage")).RulesPage),
  shipyard: lazy(async () => (await import("../shipyard/ShipyardPage")).ShipyardPage),
  design: lazy(async () => (await import("../shipyard/DesignPage")).DesignPage),
  fleet: lazy(async () => (await import("../shipyard/FleetPage")).FleetPage),
};

/** Every page outside a battle. */
export function Site({ page, subject, visit }: PageRoute & { page: SitePage; visit: number }) {
  const site = useMemo(() => new SiteSession(), []);
  useEffect(() => () => site.close(), [site]);
  const { status, outage } = site.link;
  const Shown = PAGES[page];
  return (
    <SiteContext.Provider value={site}>
      <div class="site">
        <Header page={page} />
        <Problem
          text={
            status.value === "lost" ? "The server does not answer. Trying again…" : outage.value
          }
        />
        <Shown key={visit} subject={subject} />
        <Prompts />
      </div>
    </SiteContext.Provider>
  );
}
