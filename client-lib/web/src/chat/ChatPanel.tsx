import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { pageHash } from "../app/route";
import { Icon } from "../art/Icon";
import { ChatLine_Channel as Channel, type ChatLine } from "../gen/hexfleet/chat_pb";
import { me, mutedIds } from "../net/identity";
import type { Link } from "../net/link";
import { setMuted } from "../people/mute";
import { PlayerName } from "../people/PlayerName";
import { ReportDialog } from "../people/ReportDialog";
import { timeText } from "../ui/dates";
import { Menu } from "../ui/Menu";
import { Problem } from "../ui/Problem";
import { Segmented } from "../ui/Segmented";
import { toast } from "../ui/Toast";
import { useAction } from "../ui/useAction";
import type { ChatLog } from "./chatLog";
import "./chat.css";

interface ChatPanelProps {
  label: string;
  link: Link;
  log: ChatLog;
  /** Those that the visitor may speak on. With several there is a switch, and with none no input. */
  channels: Channel[];
}

const LONGEST_LINE = 300;
const NAMES: Record<Channel, string> = {
  [Channel.LOBBY]: "Lobby",
  [Channel.TABLE]: "Everyone",
  [Channel.TEAM]: "Team",
  [Channel.SPECTATORS]: "Spectators",
  [Channel.ANNOUNCEMENT]: "Announcement",
};

/** The lines that are not from a muted player. The host cannot be muted out of an announcement. */
export function audible(log: ChatLog): ChatLine[] {
  return log.lines.value.filter(
    ({ channel, author }) =>
      channel === Channel.ANNOUNCEMENT || !mutedIds.value.has(author?.id ?? ""),
  );
}

/** Fills the height that it is given. */
export function ChatPanel({ label, link, log, channels }: ChatPanelProps) {
  const lines = audible(log);
  const list = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const [reported, setReported] = useState<ChatLine>();
  const { problem, run } = useAction();
  const newest = lines.at(-1);
  useLayoutEffect(() => {
    if (following.current || newest?.author?.id === me.peek()?.id) {
      list.current?.scrollTo(0, list.current.scrollHeight);
    }
  }, [newest?.id]);

  const mute = (id: string) =>
    run(async () => {
      await setMuted(link, id, true);
      toast("Muted. You can undo that on your account page.");
    });

  return (
    <div class="chat">
      <div
        ref={list}
        class="lines"
        role="log"
        aria-label={label}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          following.current = scrollHeight - scrollTop - clientHeight < 40;
        }}
      >
        {lines.map((line) => (
          <Line key={line.id} line={line} mute={mute} report={() => setReported(line)} />
        ))}
        {!newest && <p class="dim">Nobody has said anything yet.</p>}
      </div>
      <Problem text={problem} />
      {channels.length > 0 && <Composer link={link} channels={channels} />}
      {reported?.author && (
        <ReportDialog
          link={link}
          player={reported.author}
          line={reported}
          close={() => setReported(undefined)}
        />
      )}
    </div>
  );
}

function Line({
  line,
  mute,
  report,
}: {
  line: ChatLine;
  mute: (id: string) => void;
  report: () => void;
}) {
  const { author, channel, text, time } = line;
  const announced = channel === Channel.ANNOUNCEMENT;
  return (
    <div class={announced ? "line announced" : "line"}>
      <div class="by">
        {channel > Channel.TABLE && <span class="tag">{NAMES[channel]}</span>}
        {author && <PlayerName who={author} link="none" />}
        <time class="dim">{timeText(time)}</time>
      </div>
      <p>
        <bdi>{text}</bdi>
      </p>
      {author && !announced && author.id !== me.value?.id && (
        <Menu class="more" label={`Options for ${author.name}`} face={<Icon name="menu" />}>
          <a
            href={pageHash("player", author.name)}
            target={channel === Channel.LOBBY ? undefined : "_blank"}
          >
            Profile
          </a>
          <button type="button" onClick={() => mute(author.id)}>
            Mute
          </button>
          <button type="button" onClick={report}>
            Report
          </button>
        </Menu>
      )}
    </div>
  );
}

function Composer({ link, channels }: Pick<ChatPanelProps, "link" | "channels">) {
  const [text, setText] = useState("");
  const [picked, setPicked] = useState<Channel>();
  const { problem, run } = useAction();
  const channel = channels.find((each) => each === picked) ?? channels[0];
  const left = LONGEST_LINE - text.length;

  async function say(): Promise<void> {
    setText("");
    try {
      await link.identify();
      await link.ask({ case: "say", value: { channel, text } });
    } catch (error) {
      setText((since) => since || text);
      throw error;
    }
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim()) run(say);
      }}
    >
      <Problem text={problem} />
      {channels.length > 1 && (
        <Segmented
          label="Speak to"
          options={channels.map((value) => ({ value, label: NAMES[value] }))}
          value={channel}
          change={setPicked}
        />
      )}
      <div class="composer">
        <input
          aria-label="Say something"
          placeholder="Say something"
          autocomplete="off"
          enterkeyhint="send"
          maxLength={LONGEST_LINE}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        {left <= 40 && <small class="dim">{left} left</small>}
        <button type="submit" aria-label="Send">
          <Icon name="right" />
        </button>
      </div>
    </form>
  );
}
