package hexfleet.app;

import hexfleet.bots.Bot;
import hexfleet.client.BattleAddress;
import hexfleet.client.BattleClient;
import hexfleet.client.Identity;
import hexfleet.host.content.BadContent;
import hexfleet.host.wire.Rejected;
import hexfleet.host.wire.ViewReader;
import hexfleet.protocol.messages.BattleResult;
import hexfleet.protocol.messages.Catalogue;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.FleetChoice;
import hexfleet.protocol.messages.Player;
import hexfleet.protocol.messages.ShipCard;
import hexfleet.protocol.messages.TableAction;
import hexfleet.rules.form.Words;
import hexfleet.rules.scenario.Muster;
import hexfleet.rules.view.View;
import hexfleet.rules.weapon.Munitions;
import java.io.IOException;
import java.util.Comparator;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "bot", description = "Seat a stock bot on any server, by the link to a seat.")
final class BotCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Mixin Remote remote;

  @Option(names = "--bot", description = "cadet, captain or admiral. Default: captain")
  String botName = "captain";

  @Override
  public Integer call() throws BadInput {
    Bot bot = Bot.STOCK.get(botName);
    if (bot == null) {
      throw BadInput.noSuch("bot", botName, Bot.STOCK.keySet());
    }
    BattleAddress address = remote.addressOfSeat();
    if (address.battle().isEmpty()) {
      throw new BadInput("A bot needs the link to a seat. Open a table, and copy its invite.");
    }
    return remote.visit(
        client -> {
          sit(client, address);
          ViewReader reader = new ViewReader(Munitions::of);
          BattleResult result =
              client.play(
                  same ->
                      ViewReader.orders(bot.orders(view(client, reader), client.seat().getSeat())));
          String outcome =
              !result.hasWinner()
                  ? "drew"
                  : result.getWinner() == client.seat().getSide() ? "won" : "lost";
          spec.commandLine()
              .getOut()
              .println(
                  "The "
                      + botName
                      + " "
                      + outcome
                      + " in round "
                      + client.state().getRound()
                      + ".");
          if (!client.diceCheckOut() && client.state().getDice().getValuesCount() > 0) {
            throw new BadInput("The dice do not match what the server promised.");
          }
          return 0;
        });
  }

  private void sit(BattleClient client, BattleAddress address) throws IOException, BadInput {
    // Without a name each run is a new account, so that several can sit at one table.
    if (remote.isNamed()) {
      remote.signIn(client, Identity.bot(remote.name));
    } else {
      client.signIn(Identity.bot(""));
    }
    Player account = client.welcome().orElseThrow().getYou();
    if (!account.getBot()) {
      throw new BadInput(
          account.getName() + " is a person's account. Give the bot a --name of its own.");
    }
    client.join(address);
    spec.commandLine()
        .getErr()
        .println(
            Words.printable(account.getName())
                + " has seat "
                + (client.seat().getSeat() + 1)
                + ".");
    if (client.state().getMustering() && client.seat().getFleet().getLimit() > 0) {
      client.act(
          TableAction.newBuilder()
              .setFleet(fleet(client.catalogue(), client.seat().getFleet().getLimit()))
              .build());
      client.ready();
    }
  }

  /** The dearest armed ship that the points will still buy, again and again. */
  private static FleetChoice fleet(Catalogue catalogue, int limit) {
    FleetChoice.Builder fleet = FleetChoice.newBuilder();
    int left = limit;
    for (ShipCard card :
        catalogue.getShipsList().stream()
            .sorted(Comparator.comparingInt(ShipCard::getPoints).reversed())
            .toList()) {
      boolean armed = card.getSystemsList().stream().anyMatch(system -> system.getModesCount() > 0);
      while (armed && card.getPoints() <= left && fleet.getShipsCount() < Muster.MAX_SHIPS_A_SEAT) {
        fleet.addShipsBuilder().setShip(card.getId());
        left -= card.getPoints();
      }
    }
    return fleet.build();
  }

  private static View view(BattleClient client, ViewReader reader) throws IOException {
    try {
      return reader.read(
          client.request(ClientMessage.newBuilder().setView(reader.request()).build()).getView());
    } catch (BadContent | Rejected e) {
      throw new IOException(
          "Its rules are not those of this version of Hexfleet. " + e.getMessage(), e);
    }
  }
}
