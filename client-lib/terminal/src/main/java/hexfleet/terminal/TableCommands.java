package hexfleet.terminal;

import static hexfleet.terminal.Command.Topic.TABLE;
import static hexfleet.terminal.Command.first;

import hexfleet.client.RefusedException;
import hexfleet.protocol.messages.Nothing;
import hexfleet.protocol.messages.Offer;
import hexfleet.protocol.messages.RemovePlayer;
import hexfleet.protocol.messages.SeatBot;
import hexfleet.protocol.messages.TableAction;
import java.io.IOException;
import java.util.List;

/** What a seat may do at the table, before, during and after the battle. */
final class TableCommands {
  private static final Nothing NOTHING = Nothing.getDefaultInstance();

  private final Desk desk;

  TableCommands(Desk desk) {
    this.desk = desk;
  }

  List<Command> all() {
    return List.of(
        new Command(
            TABLE,
            "ready [no]",
            "The battle begins when every seat is filled and ready. With no, takes that back.",
            this::ready,
            first("no")),
        new Command(
            TABLE,
            "invite [renew]",
            "The links to give to others. renew ends the old invite.",
            this::invite,
            first("renew")),
        new Command(
            TABLE,
            "move SEAT",
            "Moves to an open seat.",
            words -> act(words, action().setMoveTo(seat(words)))),
        new Command(
            TABLE,
            "bot SEAT [BOT]",
            "Gives an open seat to a bot.",
            words ->
                act(
                    words,
                    action()
                        .setSeatBot(SeatBot.newBuilder().setSeat(seat(words)).setBot(bot(words)))),
            (scene, before) -> before.size() == 1 ? scene.catalogue().getBotsList() : List.of()),
        new Command(
            TABLE,
            "clear SEAT [bar]",
            "Sends its bot or player away. With bar, the player cannot come back.",
            this::clear),
        new Command(
            TABLE,
            "start [BOT]",
            "Gives every open seat to a bot, and begins.",
            this::start,
            first(scene -> scene.catalogue().getBotsList())),
        new Command(
            TABLE,
            "leave",
            "Gives up your seat before the battle. The owner's leaving closes the table.",
            words -> act(words, action().setLeave(NOTHING))),
        offer(
            Offer.Kind.PAUSE,
            "Offers or accepts a pause of the clock. With no, declines or takes back the offer."),
        new Command(
            TABLE, "resume", "Ends a pause.", words -> act(words, action().setResume(NOTHING))),
        offer(Offer.Kind.DRAW, "Offers or accepts a draw."),
        new Command(TABLE, "resign yes", "Gives up the battle.", this::resign),
        offer(
            Offer.Kind.REMATCH,
            "Offers or accepts another battle, in which even teams change sides."));
  }

  private Command offer(Offer.Kind kind, String help) {
    return new Command(
        TABLE,
        Text.word(kind) + " [no]",
        help,
        words ->
            act(
                words,
                action().setOffer(Offer.newBuilder().setKind(kind).setWithdrawn(words.take("no")))),
        first("no"));
  }

  private void ready(Words words) throws IOException, Mistake {
    boolean undo = words.take("no");
    words.end();
    if (undo) {
      desk.client.unready();
    } else {
      desk.client.ready();
    }
  }

  private void clear(Words words) throws IOException, Mistake {
    int seat = seat(words);
    String player = desk.scene().seats().get(seat).getPlayer();
    RemovePlayer.Builder removal =
        RemovePlayer.newBuilder().setPlayer(player).setBarred(words.take("bar"));
    act(words, player.isEmpty() ? action().setClearSeat(seat) : action().setRemovePlayer(removal));
  }

  private void invite(Words words) throws IOException, Mistake {
    if (words.take("renew")) {
      act(words, action().setRenewInvite(NOTHING));
    }
    words.end();
    new TableStatus(desk).invite();
  }

  private void start(Words words) throws IOException, Mistake {
    String bot = bot(words);
    words.end();
    boolean wasReady = (desk.client.state().getAwaited() & 1 << desk.client.seat().getSeat()) == 0;
    desk.client.ready();
    try {
      if (desk.client.state().getMustering()) {
        act(words, action().setStart(bot));
      }
    } catch (RefusedException refused) {
      if (!wasReady && desk.client.state().getMustering()) {
        desk.client.unready();
      }
      throw refused;
    }
  }

  private void resign(Words words) throws IOException, Mistake {
    if (!words.take("yes")) {
      throw new Mistake("That cannot be undone. If you mean it, type: resign yes");
    }
    act(words, action().setResign(NOTHING));
  }

  private int seat(Words words) throws Mistake {
    return words.index("seat", desk.scene().seats().size());
  }

  private String bot(Words words) throws Mistake {
    List<String> bots = desk.scene().catalogue().getBotsList();
    return words.isEmpty() ? bots.get(0) : words.oneOf("bot", bots);
  }

  private static TableAction.Builder action() {
    return TableAction.newBuilder();
  }

  private void act(Words words, TableAction.Builder action) throws IOException, Mistake {
    words.end();
    desk.client.act(action.build());
  }
}
