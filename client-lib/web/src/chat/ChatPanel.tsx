import { Fragment } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { pageHash } from "../app/route";
import { Icon } from "../art/Icon";
import { ChatLine_Channel as Channel, type ChatLine } from "../gen/hexfleet/chat_pb";
import { blockedIds, me, mutedIds } from "../net/identity";
import type { Link } from "../net/link";
import { PlayerName } from "../people/PlayerName";
import { setBlocked, setMuted } from "../people/playerLists";
import { ReportDialog } from "../people/ReportDialog";
import { dayText, momentText, timeText } from "../ui/dates";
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
  /** With several: the one that the next line goes to, and the way to change it. */
  channel?: Channel;
  choose?: (channel: Channel) => void;
}

const LONGEST_LINE = 300;
const NAMES: Record<Channel, string> = {
  [Channel.LOBBY]: "Lobby",
  [Channel.TABLE]: "Everyone",
  [Channel.TEAM]: "Team",
  [Channel.SPECTATORS]: "Spectators",
  [Channel.ANNOUNCEMENT]: "Announcement",
};

/** The lines that are not from a muted or blocked player. An announcement always shows. */
export function audible(log: ChatLog): ChatLine[] {
  return log.lines.value.filter(
    ({ channel, author }) =>
      channel === Channel.ANNOUNCEMENT ||
      ![mutedIds, blockedIds].some(({ value }) => value.has(author?.id ?? "")),
  );
}

/** Fills the height that it is given. */
export function ChatPanel({ label, ...speech }: ChatPanelProps) {
  const { link, log, channels } = speech;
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

  const shun = (id: string, set: typeof setMuted, done: string) =>
    run(async () => {
      await set(link, id, true);
      toast(`${done}. You can undo that on your account page.`);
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
        {lines.map((line, index) => (
          <Fragment key={line.id}>
            <Day time={line.time} before={lines[index - 1]?.time} />
            <Line
              line={line}
              mute={(id) => shun(id, setMuted, "Muted")}
              block={(id) => shun(id, setBlocked, "Blocked")}
              report={() => setReported(line)}
            />
          </Fragment>
        ))}
        {!newest && <p class="dim">Nobody has said anything yet.</p>}
      </div>
      <Problem text={problem} />
      {channels.length > 0 && <Composer {...speech} />}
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

/** Heads the first line of each day. */
function Day({ time, before }: { time: bigint; before?: bigint }) {
  if (before !== undefined && dayText(before) === dayText(time)) return null;
  return <p class="day dim">{dayText(time)}</p>;
}

function Line({
  line,
  mute,
  block,
  report,
}: {
  line: ChatLine;
  mute: (id: string) => void;
  block: (id: string) => void;
  report: () => void;
}) {
  const { author, channel, text, time } = line;
  const announced = channel === Channel.ANNOUNCEMENT;
  return (
    <div class={announced ? "line announced" : "line"}>
      <div class="by">
        {channel > Channel.TABLE && <span class="tag">{NAMES[channel]}</span>}
        {author && <PlayerName who={author} link="none" />}
        <time class="dim" title={momentText(time)}>
          {timeText(time)}
        </time>
      </div>
      <p>
        <bdi>{text}</bdi>
      </p>
      {author && !announced && author.id !== me.value?.id && (
        <Menu class="more" label={`Options for ${author.name}`} face={<Icon name="menu" />}>
          <a
            href={pageHash("profile", author.id)}
            target={channel === Channel.LOBBY ? undefined : "_blank"}
          >
            Profile
          </a>
          <button type="button" onClick={() => mute(author.id)}>
            Mute
          </button>
          <button type="button" onClick={() => block(author.id)}>
            Block
          </button>
          <button type="button" onClick={report}>
            Report
          </button>
        </Menu>
      )}
    </div>
  );
}

function Composer({
  link,
  log,
  channels,
  channel = channels[0],
  choose,
}: Omit<ChatPanelProps, "label">) {
  const text = log.unsent.value;
  const { problem, run } = useAction();
  const left = LONGEST_LINE - text.length;

  async function say(): Promise<void> {
    log.unsent.value = "";
    try {
      await link.identify();
      await link.ask({ case: "say", value: { channel, text } });
    } catch (error) {
      log.unsent.value ||= text;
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
      {channels.length > 1 && choose && (
        <Segmented
          label="Speak to"
          options={channels.map((value) => ({ value, label: NAMES[value] }))}
          value={channel}
          change={choose}
        />
      )}
      <div class="composer">
        <input
          aria-label="Say something"
          placeholder={
            channels.length > 1
              ? `Say to ${channel === Channel.TEAM ? "your team" : "everyone"}`
              : "Say something"
          }
          autocomplete="off"
          enterkeyhint="send"
          maxLength={LONGEST_LINE}
          value={text}
          onInput={({ currentTarget }) => {
            log.unsent.value = currentTarget.value;
          }}
        />
        {left <= 40 && <small class="dim">{left} left</small>}
        <button type="submit" aria-label="Send">
          <Icon name="right" />
        </button>
      </div>
    </form>
  );
}
