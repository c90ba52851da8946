package hexfleet.terminal;

import static hexfleet.terminal.Command.Topic.CHAT;

import hexfleet.protocol.messages.AccountRequest;
import hexfleet.protocol.messages.ChatLine;
import hexfleet.protocol.messages.ChatLines;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.MutePlayer;
import hexfleet.protocol.messages.Player;
import hexfleet.protocol.messages.Position;
import hexfleet.protocol.messages.ReportPlayer;
import hexfleet.protocol.messages.Signal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Shows each line of chat once, and has the commands to speak, mute and report. */
final class Chat {
  private final Desk desk;
  private final Set<String> shown = new HashSet<>();
  private final Map<String, String> lastLines = new HashMap<>();
  // Replaced whole, since completion reads it from the keyboard's thread.
  private volatile Map<String, String> speakers = Map.of();

  Chat(Desk desk) {
    this.desk = desk;
  }

  void hear(ChatLines lines) {
    for (ChatLine line : lines.getLinesList()) {
      Player author = line.getAuthor();
      boolean announcement = line.getChannel() == ChatLine.Channel.ANNOUNCEMENT;
      if (shown.add(line.getId()) && (announcement || !isMuted(author))) {
        desk.screen.print(
            Screen.Kind.CHAT,
            Text.joined(
                " ",
                "(" + Text.word(line.getChannel()) + ")",
                announcement ? "" : author.getName() + ":",
                line.getText()));
      }
      if (!announcement) {
        lastLines.put(author.getId(), line.getId());
        Map<String, String> more = new HashMap<>(speakers);
        more.put(author.getId(), author.getName());
        speakers = more;
      }
    }
  }

  List<Command> commands() {
    Command.Completer people =
        Command.first(scene -> people(scene).values().stream().map(Text::slug).toList());
    boolean seated = desk.client.isSeated();
    List<Command> commands = new ArrayList<>();
    commands.add(
        new Command(
            CHAT,
            "say TEXT",
            seated ? "Speaks to everyone at the battle." : "Speaks to the other spectators.",
            words ->
                desk.client.say(
                    seated ? ChatLine.Channel.TABLE : ChatLine.Channel.SPECTATORS, words.text())));
    if (seated) {
      commands.add(
          new Command(
              CHAT,
              "team TEXT",
              "Speaks to your side.",
              words -> desk.client.say(ChatLine.Channel.TEAM, words.text())));
      commands.add(
          new Command(CHAT, "ping COLUMN,ROW", "Points a hex out to your side.", this::ping));
    }
    commands.add(
        new Command(
            CHAT,
            "mute PLAYER [no]",
            "Hides someone's chat from you, or shows it again.",
            this::mute,
            people));
    commands.add(
        new Command(
            CHAT,
            "report PLAYER REASON",
            "Tells the host of someone, and their last line.",
            this::report,
            people));
    return commands;
  }

  private boolean isMuted(Player author) {
    return desk.client.welcome().stream()
        .flatMap(welcome -> welcome.getMutedList().stream())
        .anyMatch(muted -> muted.getId().equals(author.getId()));
  }

  private void ping(Words words) throws Mistake {
    Position hex = words.hex();
    words.end();
    desk.client.signal(Signal.newBuilder().setPing(hex).build());
  }

  private void mute(Words words) throws IOException, Mistake {
    Map.Entry<String, String> player = person(words);
    boolean muted = !words.take("no");
    words.end();
    desk.client.request(
        ClientMessage.newBuilder()
            .setAccount(
                AccountRequest.newBuilder()
                    .setMute(MutePlayer.newBuilder().setPlayer(player.getKey()).setMuted(muted)))
            .build());
    desk.screen.notice((muted ? "You have muted " : "You will hear ") + player.getValue() + ".");
  }

  private void report(Words words) throws IOException, Mistake {
    String player = person(words).getKey();
    desk.client.request(
        ClientMessage.newBuilder()
            .setReport(
                ReportPlayer.newBuilder()
                    .setPlayer(player)
                    .setLine(lastLines.getOrDefault(player, ""))
                    .setReason(words.text()))
            .build());
    desk.screen.notice("The host has been told.");
  }

  private Map.Entry<String, String> person(Words words) throws Mistake {
    return words.next(
        "player",
        people(desk.scene()).entrySet(),
        player ->
            Stream.of(Text.slug(player.getValue()), Text.slug(player.getKey()))
                .filter(name -> !name.isEmpty())
                .toList());
  }

  /** Names by account. */
  private Map<String, String> people(Scene scene) {
    Map<String, String> people = new TreeMap<>(speakers);
    scene.seats().forEach(seat -> people.put(seat.getPlayer(), seat.getName()));
    people.remove("");
    return people;
  }
}
