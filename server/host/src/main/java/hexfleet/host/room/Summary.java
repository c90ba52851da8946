package hexfleet.host.room;

import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.Blip;
import hexfleet.protocol.messages.Listing;
import hexfleet.protocol.messages.Position;
import hexfleet.protocol.messages.Seats;
import java.util.List;

/**
 * A battle as its spectators see it just now, which is all that the lobby ever learns of it.
 *
 * @param state only an {@link Feed#outline outline}
 */
public record Summary(String battle, Listing.Stage stage, BattleState state) {
  private static final int MAX_BLIPS = 24;

  public boolean isListed() {
    return state.getTable().getSettings().getListed();
  }

  /** Whether someone who sat down would find a seat, and an owner to play. */
  public boolean isOpen() {
    Seats seats = state.getSeats();
    return stage == Listing.Stage.MUSTERING
        && seats.getSeats(state.getTable().getOwner()).getConnected()
        && seats.getSeatsList().stream().anyMatch(seat -> seat.getName().isEmpty());
  }

  public Listing.Builder listing() {
    String tested = state.getTable().getSettings().getTestOf();
    Listing.Builder listing =
        Listing.newBuilder()
            .setBattle(battle)
            .setStage(stage)
            .setScenario(
                state.getTable().getSettings().getUploaded() ? "" : state.getSetup().getScenario())
            .setName(tested.isEmpty() ? state.getSetup().getName() : "Test of " + tested)
            .setFog(state.getSetup().getFog())
            .addAllOptions(state.getSetup().getOptionsList())
            .setSettings(state.getTable().getSettings())
            .setOwner(state.getTable().getOwner())
            .setSeats(state.getSeats())
            .setAwaited(state.getAwaited())
            .setPaused(state.getClock().hasPausedWith())
            .setRound(state.getRound())
            .setPhase(state.getPhase())
            .setSpectators(state.getSpectators());
    if (state.hasFleets()) {
      listing.setFleets(state.getFleets());
    }
    return state.hasResult() ? listing.setResult(state.getResult()) : listing;
  }

  public List<Blip> blips() {
    return state.getShipsList().stream()
        .limit(MAX_BLIPS)
        .map(
            ship ->
                Blip.newBuilder()
                    .setHex(Position.newBuilder().setQ(ship.getQ()).setR(ship.getR()))
                    .setHeading(ship.getHeading())
                    .setSide(ship.getSide())
                    .setSize(ship.getCard().getSize())
                    .build())
        .toList();
  }
}
