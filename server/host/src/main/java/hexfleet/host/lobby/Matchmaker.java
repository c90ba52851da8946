package hexfleet.host.lobby;

import static java.util.Objects.requireNonNull;

import hexfleet.host.budget.Payer;
import hexfleet.host.lobby.Seekers.Seeker;
import hexfleet.host.people.Caller;
import hexfleet.host.room.Opening;
import hexfleet.host.room.Services;
import hexfleet.host.room.Terms;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.BattleOpened;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.Matched;
import hexfleet.protocol.messages.Player;
import hexfleet.protocol.messages.Seek;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.TableSettings;
import hexfleet.rules.form.Words;
import hexfleet.rules.scenario.Scenario;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

/** Pairs those who want a quick match, each with the nearest in rating. For any thread. */
public final class Matchmaker {

  private final Lobby lobby;
  private final Services services;
  private final Map<String, List<Scenario>> pools = new LinkedHashMap<>();
  private final Seekers seekers;
  private final Random random = new Random();

  public Matchmaker(Lobby lobby, Services services, Seekers seekers) {
    this.seekers = seekers;
    this.lobby = lobby;
    this.services = services;
    // The smallest battles first.
    services.library().scenarios().values().stream()
        .filter(scenario -> !scenario.pool().isEmpty())
        .sorted(Comparator.comparingInt(scenario -> scenario.placements().size()))
        .forEach(
            scenario ->
                pools.computeIfAbsent(scenario.pool(), name -> new ArrayList<>()).add(scenario));
  }

  public Set<String> pools() {
    return pools.keySet();
  }

  public CompletableFuture<?> stop(long client) {
    return seekers.remove(client);
  }

  /** Gives how many are left waiting in each pool. */
  public synchronized Map<String, Integer> pair() {
    Map<String, Integer> waiting = new TreeMap<>();
    for (List<Seeker> queue :
        seekers.waiting().stream().collect(Collectors.groupingBy(Seeker::seek)).values()) {
      // Of an odd number, the last to come waits.
      List<Seeker> paired =
          queue.stream()
              .limit(services.store().isStalled() ? 0 : queue.size() / 2 * 2L)
              .sorted(
                  Comparator.comparingInt(
                      seeker ->
                          seeker.player().getRating() == 0 ? 1500 : seeker.player().getRating()))
              .toList();
      for (int i = 0; i < paired.size(); i += 2) {
        if (seekers.take(paired.get(i), paired.get(i + 1))) {
          seat(new ArrayList<>(paired.subList(i, i + 2)));
        }
      }
      if (paired.size() < queue.size()) {
        waiting.merge(queue.get(0).seek().getPool(), queue.size() - paired.size(), Integer::sum);
      }
    }
    return waiting;
  }

  CompletableFuture<?> seek(Caller caller, Seek asked) throws Rejected {
    Player player = caller.signedIn().player();
    if (!pools.containsKey(asked.getPool())) {
      throw new Rejected(
          "no-such-pool", "The quick matches here are " + Words.oneOf(pools.keySet()) + ".");
    }
    Terms.refuseIfUnregistered(player, asked.getRated());
    Seek seek = Seek.newBuilder().setPool(asked.getPool()).setRated(asked.getRated()).build();
    return seekers.add(new Seeker(caller.client(), player, seek));
  }

  private void seat(List<Seeker> two) {
    Collections.shuffle(two, random);
    Seek seek = two.get(0).seek();
    List<Scenario> scenarios = requireNonNull(pools.get(seek.getPool()));
    Scenario scenario = scenarios.get(random.nextInt(scenarios.size()));
    CreateBattle request =
        CreateBattle.newBuilder()
            .setSettings(
                TableSettings.newBuilder()
                    .setClock(TableSettings.Clock.BLITZ)
                    .setListed(true)
                    .setRated(seek.getRated()))
            .build();
    // A seeker's address is not kept. The table's cost passes to the first who joins it.
    Payer payer = new Payer(two.get(0).player().getId(), "");
    try {
      BattleOpened terms =
          Terms.of(request, scenario, services.library().sourceOf(scenario), services).toBuilder()
              .setMatched(true)
              .build();
      var unused =
          lobby
              .open(
                  new Opening(
                      terms,
                      scenario,
                      Map.of(0, two.get(0).player(), 1, two.get(1).player()),
                      payer))
              .thenAccept(
                  battle ->
                      tell(
                          two,
                          ServerMessage.newBuilder()
                              .setMatched(Matched.newBuilder().setBattle(battle))
                              .build()));
    } catch (Rejected full) {
      tell(two, full.answer(0));
    }
  }

  private void tell(List<Seeker> two, ServerMessage message) {
    two.forEach(seeker -> services.outlet().send(seeker.client(), message.toByteArray()));
  }
}
