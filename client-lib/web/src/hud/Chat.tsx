import { useSession } from "../battle/live";
import { ChatPanel } from "../chat/ChatPanel";
import { ChatLine_Channel as Channel } from "../gen/hexfleet/chat_pb";

/** The battle's chat, on the channels that the visitor's place allows. */
export function Chat() {
  const { link, chat, seat, scene } = useSession();
  const { seats, mustering, result } = scene.value;
  const own = seat.value;
  const team = !mustering && seats.some((mate) => mate !== own && mate.side === own?.side);
  const channels = own ? [Channel.TABLE, ...(team ? [Channel.TEAM] : [])] : [Channel.SPECTATORS];
  return (
    <section class="chat-box" aria-label="Chat">
      <h2 class="capitals">
        Chat {!own && !result && <small>Players read yours only after the battle</small>}
      </h2>
      <ChatPanel label="Chat" link={link} log={chat} channels={channels} />
    </section>
  );
}
