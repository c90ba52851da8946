package hexfleet.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import hexfleet.protocol.messages.BattleEvent;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.DamageTaken;
import hexfleet.protocol.messages.DiceRoll;
import hexfleet.protocol.messages.EventParty;
import hexfleet.protocol.messages.FleetHp;
import hexfleet.protocol.messages.Position;
import hexfleet.protocol.messages.ShipState;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Turns events into readouts and officers' reports, from the protocol's phrase book. */
public final class Narrator {
  private static final JsonNode BOOK = book();
  private static final Pattern SLOT = Pattern.compile("\\{(\\w+)}");
  private static final Pattern GROUP_WITH_DETAIL =
      Pattern.compile("\\[[^\\[\\]]*\\{detail}[^\\[\\]]*]");

  private final BattleState state;
  private final OptionalInt side;
  private final UnaryOperator<String> names;

  /**
   * Narrates for one reader.
   *
   * @param state as it is after the events
   * @param side the reader's, or empty for a spectator
   */
  public Narrator(BattleState state, OptionalInt side) {
    this(state, side, UnaryOperator.identity());
  }

  /**
   * The same, with a say in how names are shown.
   *
   * @param names applied to every name and detail, which may be another player's own text
   */
  public Narrator(BattleState state, OptionalInt side, UnaryOperator<String> names) {
    this.names = names;
    this.state = state;
    this.side = side;
  }

  /** Such as {@code [R2 P3] [BROKEN] Resolute Helm}. */
  public String readout(BattleEvent event) {
    String template = BOOK.path("readouts").path(event.getKind().name()).asText();
    String wanted =
        event.getDetail().isEmpty() ? GROUP_WITH_DETAIL.matcher(template).replaceAll("") : template;
    return "[R"
        + event.getRound()
        + " P"
        + event.getPhase()
        + "] "
        + fill(wanted, slot -> slot(slot, event));
  }

  /**
   * The same facts in the voice of the reader's faction, for the events that officers remark on.
   */
  public Optional<String> report(BattleEvent event) {
    int subject =
        event.hasActor() ? event.getActor().getSide() : event.hasSide() ? event.getSide() : -1;
    int speaker = side.orElse(Math.max(0, subject));
    boolean ours = subject == speaker || event.getKind() == BattleEvent.Kind.DRAW;
    JsonNode voice = BOOK.path("voices").path(state.getSetup().getSides(speaker).getFaction());
    JsonNode variants = voice.path(ours ? "ours" : "theirs").path(topicOf(event));
    if (variants.isEmpty()) {
      return Optional.empty();
    }
    String template =
        variants
            .path(
                (event.getRound() * 6 + event.getPhase() + event.getActor().getId())
                    % variants.size())
            .asText();
    String officer =
        voice
            .path("officers")
            .path(BOOK.path("posts").path(event.getKind().name()).asText())
            .asText();
    return Optional.of(officer + ": " + fill(template, slot -> slot(slot, event)));
  }

  /** The kind's name, except that the loss of the last shield has words of its own. */
  private static String topicOf(BattleEvent event) {
    boolean down =
        event.getKind() == BattleEvent.Kind.SHIELD_DAMAGE
            && event.getDamage().getShieldLevel() == 0;
    return down ? "SHIELDS_DOWN" : event.getKind().name();
  }

  private String slot(String slot, BattleEvent event) {
    DamageTaken damage = event.getDamage();
    Position place = event.getPlace();
    return switch (slot) {
      case "actor" -> name(event.getActor());
      case "target" -> name(event.getTarget());
      case "system" ->
          event.hasSystem()
              ? names.apply(
                  ship(event.getActor()).getCard().getSystems(event.getSystem()).getName())
              : "";
      case "rolls" ->
          event.getRollsList().stream().map(Narrator::roll).collect(Collectors.joining(" "));
      case "amount" -> Integer.toString(event.getAmount());
      case "detail" -> names.apply(event.getDetail());
      case "hits" ->
          fill(word(event.getAmount() == 1 ? "hit" : "hits"), inner -> slot(inner, event));
      case "shields" -> change(damage.getShieldLevelBefore(), damage.getShieldLevel());
      case "hp" -> change(damage.getHpBefore(), damage.getHp());
      case "shieldLevel" -> Integer.toString(damage.getShieldLevel());
      case "hpLeft" -> Integer.toString(damage.getHp());
      case "shieldLost" -> Integer.toString(Math.abs(damage.getShieldPointsLost()));
      case "hull" -> damage.getHull() + "/" + ship(event.getActor()).getCard().getHull();
      case "column" -> Integer.toString(place.getQ());
      case "row" -> Integer.toString(place.getR() + Math.floorDiv(place.getQ(), 2));
      case "side" -> sideName(event.getSide());
      case "fleets" -> fleets(event.getFleets().getSidesList());
      default -> throw new IllegalStateException("The phrase book has an unknown slot " + slot);
    };
  }

  private String name(EventParty party) {
    if (party.getId() == 0) {
      return word("unseen");
    }
    return names.apply(party.getOrdnance().isEmpty() ? ship(party).getName() : party.getOrdnance());
  }

  private String sideName(int index) {
    return names.apply(state.getSetup().getSides(index).getName());
  }

  private ShipState ship(EventParty party) {
    return state.getShipsList().stream()
        .filter(ship -> ship.getId() == party.getId())
        .findFirst()
        .orElseThrow();
  }

  private String fleets(List<FleetHp> fleets) {
    int own = side.orElse(-1);
    return IntStream.range(0, fleets.size())
        .boxed()
        .sorted(Comparator.comparing(index -> index != own))
        .map(
            index -> {
              String label =
                  index == own
                      ? word("you")
                      : own >= 0 && fleets.size() == 2 ? word("enemy") : sideName(index);
              return "["
                  + label
                  + " "
                  + fleets.get(index).getHp()
                  + "/"
                  + fleets.get(index).getFullHp()
                  + "]";
            })
        .collect(Collectors.joining(" "));
  }

  private static String roll(DiceRoll roll) {
    String faces =
        roll.getFacesList().stream().map(String::valueOf).collect(Collectors.joining(" "));
    String template = BOOK.path("rolls").path(roll.getPurpose().name()).asText();
    return "["
        + fill(template, slot -> slot.equals("faces") ? faces : Integer.toString(roll.getNeeds()))
        + "]";
  }

  private static String change(int before, int after) {
    return before == after ? Integer.toString(after) : before + " > " + after;
  }

  // In one pass, so that a name which looks like a slot stays a name.
  private static String fill(String template, UnaryOperator<String> slots) {
    return SLOT.matcher(template)
        .replaceAll(slot -> Matcher.quoteReplacement(slots.apply(slot.group(1))))
        .replaceAll(" {2,}", " ")
        .strip();
  }

  private static String word(String key) {
    return BOOK.path("words").path(key).asText();
  }

  private static JsonNode book() {
    try (InputStream in = Narrator.class.getResourceAsStream("/hexfleet/protocol/phrases.json")) {
      return new ObjectMapper().readTree(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
