package hexfleet.host.net;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.TextFormat;
import hexfleet.client.Link;
import hexfleet.client.Mirror;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.ChatLine;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.Profile;
import hexfleet.protocol.messages.Refusal;
import hexfleet.protocol.messages.SeatState;
import hexfleet.protocol.messages.Seated;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.Welcome;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One connection that sends only what the test says, in protobuf's text format, and keeps all that
 * it hears. Each {@code %s} in a message takes a number, a string, or a person for their id.
 */
public final class Person {
  public final List<ServerMessage> heard = new ArrayList<>();
  public Welcome welcome = Welcome.getDefaultInstance();
  public Seated seated = Seated.getDefaultInstance();

  private final Link link;
  private BattleState state = BattleState.getDefaultInstance();
  private int diffs;
  private int requests;
  private int revision;

  Person(Link link) {
    this.link = link;
  }

  public String id() {
    return welcome.getYou().getId();
  }

  public String name() {
    return welcome.getYou().getName();
  }

  public String battle() {
    return seated.getBattle();
  }

  public String invite() {
    return seated.getInvite().getCode();
  }

  /** Sends it, and gives the way to wait for its answer, which is empty if it has none. */
  public Supplier<ServerMessage> start(String text, Object... values) {
    var request = ClientMessage.newBuilder().setRequest(++requests);
    try {
      TextFormat.merge(text.formatted(Stream.of(values).map(Person::literal).toArray()), request);
      link.send(request.build());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    revision = Math.max(revision, request.getSheet().getRevision());
    int from = heard.size();
    return () -> {
      Predicate<ServerMessage> isAnswer = message -> answers(message, request);
      if (request.hasReady() || request.hasSignal()) {
        catchUp();
        return heard.stream()
            .filter(isAnswer)
            .findFirst()
            .orElse(ServerMessage.getDefaultInstance());
      }
      return hear(from, isAnswer);
    };
  }

  public ServerMessage ask(String text, Object... values) {
    return start(text, values).get();
  }

  /** It must not be refused. */
  public ServerMessage does(String text, Object... values) {
    var answer = ask(text, values);
    assertThat(answer.getRefusal()).as(text).isEqualTo(Refusal.getDefaultInstance());
    return answer;
  }

  public String tries(String text, Object... values) {
    return outcome(ask(text, values));
  }

  /** A refusal's code, or else the kind of message. */
  public static String outcome(ServerMessage answer) {
    return answer.hasRefusal()
        ? answer.getRefusal().getCode()
        : answer.getKindCase().name().toLowerCase(Locale.ROOT).replace("kind_not_set", "silence");
  }

  /** Opens a table. */
  public Person opens(String terms, Object... values) {
    does("create {" + terms + "}", values);
    return this;
  }

  public Person sitsWith(Person owner) {
    does("join {battle: %s invite: %s}", owner.battle(), owner.invite());
    return this;
  }

  /** Regains the account's seat, or else watches. */
  public Person joins(String battle) {
    does("join {battle: %s}", battle);
    return this;
  }

  public Person ready() {
    does("ready {dice_value: %s}", "seat " + seated.getSeat());
    return this;
  }

  /** An empty sheet for the phase now due. */
  public String sheet() {
    catchUp();
    return "sheet {round: %d phase: %d revision: %d}"
        .formatted(state.getRound(), state.getPhase(), ++revision);
  }

  public void commits() {
    does(sheet());
  }

  public void says(String channel, String text) {
    does("say {channel: " + channel + " text: %s}", text);
  }

  /** Their own, for an empty name. */
  public Profile profile(String name) {
    return does("lobby {profile {name: %s}}", name).getProfile();
  }

  /** With all that the server had sent before this was called. */
  public BattleState state() {
    catchUp();
    return state;
  }

  public SeatState seat(int index) {
    return state().getSeats().getSeats(index);
  }

  /** On the clock, as a client would work it out. */
  public Duration timeLeft() {
    var snapshot = does("resync {}").getSnapshot();
    return ofMillis(snapshot.getState().getClock().getDeadline() - snapshot.getPlayTime());
  }

  /** Every line that it has been sent, once. */
  public List<String> chat() {
    catchUp();
    return heard.stream()
        .flatMap(message -> message.getChat().getLinesList().stream())
        .distinct()
        .map(ChatLine::getText)
        .toList();
  }

  public BattleState await(Predicate<BattleState> wanted) {
    catchUp();
    while (!wanted.test(state)) {
      next();
    }
    return state;
  }

  /** The first such message that has come, or that comes. */
  public ServerMessage hear(Predicate<ServerMessage> wanted) {
    return hear(0, wanted);
  }

  /** Waits for the server to hang up, and gives the reason that it sent last. */
  public Refusal ending() {
    assertThatThrownBy(() -> hear(message -> false)).hasCauseInstanceOf(EOFException.class);
    return heard.get(heard.size() - 1).getRefusal();
  }

  /** All that it has heard, a character for each byte. */
  public String traffic() {
    catchUp();
    return heard.stream()
        .map(message -> message.toByteString().toString(ISO_8859_1))
        .collect(Collectors.joining());
  }

  public void hangUp() {
    link.close();
  }

  /** A preview is answered, or refused, after all that was sent before it. */
  public void catchUp() {
    var marker = ask("preview {}");
    heard.remove(heard.lastIndexOf(marker));
  }

  private ServerMessage hear(int from, Predicate<ServerMessage> wanted) {
    for (int index = from; ; index++) {
      if (index == heard.size()) {
        next();
      }
      if (wanted.test(heard.get(index))) {
        return heard.get(index);
      }
    }
  }

  private void next() {
    ServerMessage message;
    try {
      message = link.receive(TestServer.PATIENCE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    heard.add(message);
    if (message.hasWelcome()) {
      welcome = message.getWelcome();
    } else if (message.hasSeated()) {
      seated = message.getSeated();
      revision = seated.getRevision();
    } else if (message.hasSnapshot()) {
      state = message.getSnapshot().getState();
      diffs = message.getSnapshot().getNumber();
    } else if (message.hasDiff()) {
      assertThat(message.getDiff().getNumber()).isEqualTo(++diffs);
      state = Mirror.apply(state, message.getDiff());
    }
  }

  private static boolean answers(ServerMessage message, ClientMessage.Builder request) {
    return message.getRequest() == request.getRequest()
        || message.getRefusal().getCode().equals("table-closed")
        || switch (request.getKindCase()) {
          case CREATE, JOIN, RESYNC -> message.hasSnapshot();
          case SHEET, WITHDRAW -> message.hasAccepted();
          case PREVIEW -> message.hasPreview();
          case CATALOGUE -> message.hasCatalogue();
          default -> false;
        };
  }

  static String literal(Object value) {
    if (value instanceof Person person) {
      return literal(person.id());
    }
    return value instanceof String text
        ? "'" + TextFormat.escapeBytes(text.getBytes(UTF_8)) + "'"
        : value.toString();
  }
}
