import { useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { useBattle } from "../battle/battle";
import { useSession } from "../battle/live";
import { audible } from "../chat/ChatPanel";
import { me } from "../net/identity";
import { muted } from "../sound/synth";
import { IconButton } from "../ui/IconButton";
import { phone } from "../ui/media";

/** The buttons down the map's far edge. */
export function MapTools() {
  const { playback, ruler, show } = useBattle();
  const [open, setOpen] = useState(false);
  // A phone's map is small, so most of its buttons are folded away.
  const fold = phone.value && (
    <>
      <ChatButton />
      <button
        type="button"
        class="square"
        aria-label="Map tools"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Icon name={open ? "up" : "down"} />
      </button>
    </>
  );
  if (fold && !open) return <div class="map-tools folded">{fold}</div>;
  return (
    <div class="map-tools">
      {fold}
      <IconButton icon="list" label="Contacts (L)" press={() => show("contacts")} />
      <button
        type="button"
        class="square"
        aria-label="Ruler (R)"
        title="Ruler (R)"
        aria-pressed={ruler.line.value !== undefined}
        onClick={() => ruler.toggle()}
      >
        <Icon name="ruler" />
      </button>
      <IconButton
        icon="again"
        label="Replay the last phase (B)"
        disabled={!playback.canRepeat.value}
        press={() => playback.repeat()}
      />
    </div>
  );
}

function ChatButton() {
  const { overlay, show } = useBattle();
  const newest = audible(useSession().chat).at(-1);
  const [read, setRead] = useState<string>();
  if (overlay.value === "chat" && read !== newest?.id) setRead(newest?.id);
  const unread = newest && newest.id !== read && newest.author?.id !== me.value?.id;
  return (
    <button
      type="button"
      class={unread ? "square unread" : "square"}
      aria-label={unread ? "Chat, with new lines" : "Chat"}
      onClick={() => show("chat")}
    >
      <Icon name="chat" />
    </button>
  );
}

export function SoundButton() {
  return (
    <IconButton
      icon={muted.value ? "muted" : "sound"}
      label={muted.value ? "Turn the sound on" : "Mute the sound"}
      press={() => {
        muted.value = !muted.value;
      }}
    />
  );
}
