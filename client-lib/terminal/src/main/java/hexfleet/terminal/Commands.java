package hexfleet.terminal;

import hexfleet.terminal.Command.Topic;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Every command of a player or a spectator, with their help and completion. */
final class Commands {
  private final Screen screen;
  private final List<Command> all = new ArrayList<>();

  Commands(Desk desk, News news, Chat chat, Runnable quit) {
    screen = desk.screen;
    all.addAll(new LookCommands(desk, news).all());
    if (desk.client.isSeated()) {
      all.addAll(new OrderCommands(desk).all());
      all.addAll(new TableCommands(desk).all());
      all.addAll(new FleetCommands(desk).all());
    }
    all.addAll(chat.commands());
    all.add(
        new Command(
            Topic.LOOKING,
            "help [COMMAND|TOPIC]",
            "Lists the commands, or explains some.",
            this::help,
            Command.first(scene -> helpWords())));
    all.add(Command.plain(Topic.LOOKING, "quit", "Hangs up. A seat is kept for you.", quit::run));
  }

  Optional<Command> find(String name) {
    return all.stream().filter(command -> command.name().equalsIgnoreCase(name)).findFirst();
  }

  /** A command may be shortened, unless it acts on the table, where a slip cannot be undone. */
  Command read(Words words) throws Mistake {
    String word = words.next("command");
    List<Command> begun =
        all.stream()
            .filter(
                command ->
                    command.topic() != Topic.TABLE
                        && command.name().startsWith(word.toLowerCase(Locale.ROOT)))
            .toList();
    Optional<Command> exact = find(word);
    if (exact.isEmpty() && begun.isEmpty()) {
      throw new Mistake("There is no command \"" + word + "\". Type help for the list.");
    }
    return exact.isPresent()
        ? exact.get()
        : Words.pick("command", word, begun, command -> List.of(command.name()));
  }

  List<String> complete(Scene scene, List<String> before) {
    if (before.isEmpty()) {
      return all.stream().map(Command::name).toList();
    }
    try {
      return read(new Words(before.get(0)))
          .completer()
          .next(scene, before.subList(1, before.size()))
          .stream()
          .map(Text::plain)
          .toList();
    } catch (Mistake unknown) {
      return List.of();
    }
  }

  private List<Topic> topics() {
    return all.stream().map(Command::topic).distinct().toList();
  }

  private List<String> helpWords() {
    return Stream.concat(topics().stream().map(Text::word), all.stream().map(Command::name))
        .distinct()
        .toList();
  }

  private void help(Words words) throws Mistake {
    if (words.isEmpty()) {
      screen.heading("Commands");
      screen.ownTable(
          topics().stream()
              .map(
                  topic ->
                      List.of(
                          Text.word(topic),
                          all.stream()
                              .filter(command -> command.topic() == topic)
                              .map(Command::name)
                              .collect(Collectors.joining(" "))))
              .toList());
      screen.detail(
          "Type help and a topic or a command for more. Tab completes. A ship may be given by its tag, such as A1, a weapon by its number, and either by the start of a word in its name.");
      return;
    }
    String wanted = words.oneOf("command or topic", helpWords());
    screen.ownTable(
        all.stream()
            .filter(
                command ->
                    command.name().equals(wanted) || Text.word(command.topic()).equals(wanted))
            .map(command -> List.of(command.usage(), command.help()))
            .toList());
  }
}
