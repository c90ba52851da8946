import { useState } from "preact/hooks";
import { serverDate } from "../net/link";
import { IconButton } from "../ui/IconButton";
import { announcement } from "./chatLog";
import "./announcement.css";

const DISMISSED = "hexfleet.announcement";
/** An older one is history, and stays in the chat. */
const FRESH_MS = 15 * 60_000;

/** The host's latest announcement, over any page, since the chat may be out of sight. */
export function Announcement() {
  const [dismissed, setDismissed] = useState(() => localStorage.getItem(DISMISSED));
  const line = announcement.value;
  const now = serverDate.value;
  if (!line || line.id === dismissed || !now || now - Number(line.time) > FRESH_MS) return null;
  const dismiss = () => {
    localStorage.setItem(DISMISSED, line.id);
    setDismissed(line.id);
  };
  return (
    <div class="panel announcement" role="alert">
      <p>
        <span class="capitals">From the host</span>
        <bdi>{line.text}</bdi>
      </p>
      <IconButton icon="cross" label="Dismiss the announcement" press={dismiss} />
    </div>
  );
}
