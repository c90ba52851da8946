import { pageHash } from "../app/route";
import "./player-name.css";

interface PlayerNameProps {
  /** A Player or a SeatState. A seat with no account, such as a server's bot, has no profile. */
  who: {
    name: string;
    id?: string;
    player?: string;
    bot?: boolean;
    admin?: boolean;
    rating?: number;
    provisional?: boolean;
  };
  /** "tab" opens the profile beside a battle. "none" is for inside another link or a button. */
  link?: "here" | "tab" | "none";
}

/** The marks are boxed, so that no name can pass for one. */
export function PlayerName({ who, link = "here" }: PlayerNameProps) {
  const name = <bdi class="clip">{who.name}</bdi>;
  const id = who.id ?? who.player;
  return (
    <span class="player-name">
      {link === "none" || !id ? (
        name
      ) : (
        <a href={pageHash("profile", id)} target={link === "tab" ? "_blank" : undefined}>
          {name}
        </a>
      )}
      {who.admin && <span class="tag admin"> Admin</span>}
      {who.bot && <span class="tag"> Bot</span>}
      {Boolean(who.rating) && (
        <small title={who.provisional ? "Provisional rating" : "Rating"}>
          <span class="spoken"> rated </span>
          {who.rating}
          {who.provisional && "?"}
        </small>
      )}
    </span>
  );
}
