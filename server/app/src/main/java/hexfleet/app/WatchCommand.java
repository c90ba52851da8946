package hexfleet.app;

import hexfleet.client.BattleAddress;
import hexfleet.client.Identity;
import hexfleet.terminal.Console;
import hexfleet.terminal.LiveBattles;
import hexfleet.terminal.Session;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
    name = "watch",
    description =
        "Watch a battle in the terminal, or give a server's address to list its live battles.")
final class WatchCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Mixin Remote remote;

  @Override
  public Integer call() throws BadInput, IOException {
    BattleAddress address = remote.address();
    try (Console console = Console.open(spec.commandLine().getOut())) {
      return remote.visit(
          client -> {
            if (address.battle().isEmpty()) {
              LiveBattles.print(console, client, address.server());
              return 0;
            }
            // Otherwise a guest is made only if the spectator speaks.
            if (remote.isNamed()) {
              remote.signIn(client, Identity.guest(remote.name));
            }
            new Session(
                    console,
                    client,
                    address.server(),
                    same ->
                        client.join(
                            new BattleAddress(address.server(), address.battle(), "", true)))
                .run();
            return 0;
          });
    }
  }
}
