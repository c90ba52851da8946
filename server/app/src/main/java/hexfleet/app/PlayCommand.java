package hexfleet.app;

import hexfleet.client.BattleAddress;
import hexfleet.client.BattleClient;
import hexfleet.client.Identity;
import hexfleet.client.LinkState;
import hexfleet.protocol.messages.Catalogue;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.ScenarioOffer;
import hexfleet.protocol.messages.TableSettings;
import hexfleet.terminal.Console;
import hexfleet.terminal.Session;
import java.io.IOException;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "play",
    description =
        "Play in the terminal: take a seat by its link, or give a server's address to play its bot.")
final class PlayCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Mixin Remote remote;

  @Option(names = "--scenario", description = "For a new battle, like the rest. Default: patrol")
  String scenario = "patrol";

  @Option(names = "--bot", description = "Who takes the other seats. Default: cadet")
  String bot = "cadet";

  @Option(
      names = "--invite",
      description = "Leave the other seats open, and print the link to them.")
  boolean invite;

  @Option(names = "--points", description = "Buy fleets to this limit.")
  int points;

  @Option(names = "--free-deployment", description = "Place the ships before the battle.")
  boolean freeDeployment;

  @Option(
      names = "--own-designs",
      description = "With --points: allow ships from the players' own files.")
  boolean ownDesigns;

  @Option(names = "--clock", description = "none, blitz or relaxed. Default: none")
  String clock = "none";

  private BattleAddress address = new BattleAddress(URI.create(""), "", "", false);

  @Override
  public Integer call() throws BadInput, IOException {
    address = remote.addressOfSeat();
    if (!address.battle().isEmpty()) {
      for (String option :
          List.of(
              "--scenario",
              "--bot",
              "--invite",
              "--points",
              "--free-deployment",
              "--own-designs",
              "--clock")) {
        if (spec.commandLine().getParseResult().hasMatchedOption(option)) {
          throw new BadInput(option + " is for a new battle, and that link is to one that exists.");
        }
      }
    }
    try (Console console = Console.open(spec.commandLine().getOut())) {
      while (remote.visit(client -> playOne(console, client))) {
        // Each rematch needs a connection of its own.
      }
    }
    return 0;
  }

  /** True if a rematch follows. */
  private boolean playOne(Console console, BattleClient client) throws IOException, BadInput {
    Optional<CreateBattle> table =
        address.battle().isEmpty() ? Optional.of(table(client.catalogue())) : Optional.empty();
    remote.signIn(client, Identity.guest(remote.name));
    Session session =
        new Session(
            console,
            client,
            address.server(),
            same -> {
              if (table.isPresent()) {
                client.create(table.get());
              } else {
                client.join(address);
              }
            });
    Optional<String> rematch = session.run();
    address =
        new BattleAddress(address.server(), rematch.orElse(client.seat().getBattle()), "", false);
    if (!client.state().hasResult() && client.linkState() != LinkState.CLOSED) {
      spec.commandLine()
          .getErr()
          .println(
              "Your seat is kept. To come back, run hexfleet play '"
                  + address
                  + "'"
                  + (remote.name.isEmpty() ? "" : " with the same --name"));
    }
    return rematch.isPresent();
  }

  private CreateBattle table(Catalogue catalogue) throws BadInput {
    Map<String, ScenarioOffer> offers = new LinkedHashMap<>();
    catalogue
        .getScenariosList()
        .forEach(offer -> offers.put(offer.getSetup().getScenario(), offer));
    ScenarioOffer offer = offers.get(scenario);
    if (offer == null) {
      throw BadInput.noSuch("scenario", scenario, offers.keySet());
    }
    List<String> clocks = List.of("none", "blitz", "relaxed");
    if (!clocks.contains(clock)) {
      throw BadInput.noSuch("clock", clock, clocks);
    }
    return CreateBattle.newBuilder()
        .setScenario(scenario)
        .setBot(bot)
        .addAllBotSeats(IntStream.range(1, invite ? 1 : offer.getSeatsCount()).boxed().toList())
        .setSettings(
            TableSettings.newBuilder()
                .setClock(TableSettings.Clock.valueOf(clock.toUpperCase(Locale.ROOT)))
                .setPoints(points)
                .setFreeDeployment(freeDeployment)
                .setOwnDesigns(ownDesigns))
        .build();
  }
}
