import { useSession } from "../battle/live";
import { ChatPanel } from "../chat/ChatPanel";
import { channelIn, chooseChannel } from "../chat/channel";
import { ChatLine_Channel as Channel } from "../gen/hexfleet/chat_pb";
import { me } from "../net/identity";

/** The battle's chat, on the channels that the visitor's place allows. */
export function Chat() {
  const { link, chat, seat, scene, ticket } = useSession();
  const { seats, mustering, result } = scene.value;
  const own = seat.value;
  const team = !mustering && seats.some((mate) => mate !== own && mate.side === own?.side);
  const channels = own ? [Channel.TABLE, ...(team ? [Channel.TEAM] : [])] : [Channel.SPECTATORS];
  const ownLines = chat.lines.value.filter(({ author }) => author?.id === me.value?.id);
  return (
    <section class="chat-box" aria-label="Chat">
      <h2 class="capitals">
        Chat {!own && !result && <small>Players read yours only after the battle</small>}
      </h2>
      <ChatPanel
        label="Chat"
        link={link}
        log={chat}
        channels={channels}
        channel={channelIn(ticket.battle, channels, ownLines)}
        choose={(channel) => chooseChannel(ticket.battle, channel)}
      />
    </section>
  );
}
