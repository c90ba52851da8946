import { type Page, pageHash } from "../app/route";
import { Icon } from "../art/Icon";
import { me, token, welcome } from "../net/identity";
import { Brand } from "../ui/Brand";
import { Menu } from "../ui/Menu";
import { type Prompt, useSite } from "./siteSession";

const NAVIGATION: [Page, string][] = [
  ["play", "Play"],
  ["watch", "Watch"],
  ["shipyard", "Shipyard"],
  ["leaderboard", "Leaderboard"],
  ["learn", "Learn"],
  ["rules", "Rules"],
];

export function Header({ page }: { page: Page }) {
  const site = useSite();
  const counts = site.counts.value;
  const current = page === "design" || page === "fleet" ? "shipyard" : page;
  return (
    <header>
      <Brand />
      <nav aria-label="Site">
        {NAVIGATION.map(([each, label]) => (
          <a key={each} href={pageHash(each)} aria-current={each === current ? "page" : undefined}>
            {label}
          </a>
        ))}
      </nav>
      {site.seeking.value && page !== "play" && (
        <button type="button" class="button planned seeking" onClick={() => site.stopSeeking()}>
          Stop searching
        </button>
      )}
      {counts && (
        <p class="counts dim">
          <strong>{counts.online}</strong> {counts.online === 1 ? "captain" : "captains"} online ·{" "}
          <strong>{counts.battles}</strong> {counts.battles === 1 ? "battle" : "battles"}
        </p>
      )}
      <AccountMenu />
    </header>
  );
}

function AccountMenu() {
  const site = useSite();
  const you = me.value;
  const prompt = (which: Prompt, label: string) => (
    <button type="button" onClick={() => site.show(which)}>
      {label}
    </button>
  );
  const face = (
    <>
      <span class="spoken">Account: </span>
      <bdi class={you ? "clip marked" : "clip"}>{you?.name ?? (token.value ? "…" : "Guest")}</bdi>
      <Icon name="down" />
    </>
  );
  return (
    <Menu class="account-menu" face={face}>
      {you && <a href={pageHash("games")}>My games</a>}
      {!you?.registered && prompt("name", you ? "Change name" : "Choose a name")}
      {!you?.registered && prompt("register", "Register")}
      {!welcome.value?.hasPassword && prompt("signIn", "Sign in")}
      {you && <a href={pageHash("account")}>Account and devices</a>}
      {you?.admin && <a href={pageHash("admin")}>Admin</a>}
      {you && prompt("signOut", "Sign out")}
    </Menu>
  );
}
