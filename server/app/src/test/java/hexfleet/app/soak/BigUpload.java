package hexfleet.app.soak;

import com.google.protobuf.ByteString;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.SourceFile;

/**
 * The largest scenarios that a visitor may upload: 60 battleships on six sides, among 200 fields.
 */
enum BigUpload {
  GUNS("{type: macro, range: 150, strength: 1, arcs: [front, port, starboard, rear]}", 29),
  SALVOS("{type: salvo, range: 150, strength: 1, arcs: [front, port, starboard, rear]}", 15),
  HANGARS("{type: hangar}", 29);

  private final ClientMessage files;

  BigUpload(String weapon, int count) {
    var ship =
        "name: Big\nhull: battleship\ncard: {hp: 60, speed: 20, turn: 45, points: 100}\narmour: 20\nsystems:\n"
            + ("  - " + weapon + "\n").repeat(count);
    var message = ClientMessage.newBuilder();
    message
        .getCreateBuilder()
        .setScenarioFile(file("vast", scenario()))
        .addShipFiles(file("big", ship));
    files = message.build();
  }

  /** With this bot in five seats, and every setting that costs more. */
  ClientMessage.Builder against(String bot) {
    return HeavyClient.message(
            "create {bot: '%s' bot_seats: [1, 2, 3, 4, 5] settings {clock: RELAXED stand_ins: true delayed_view: true}}"
                .formatted(bot))
        .mergeFrom(files);
  }

  private static String scenario() {
    var text =
        new StringBuilder("name: Vast\nrounds: 30\nmap: {width: 80, height: 80}\nterrain:\n");
    for (int field = 0; field < 200; field++) {
      text.append(
          "  - {type: asteroids, at: [%d, %d], radius: 8}\n"
              .formatted(2 + field % 20 * 4, field / 20 + (field < 100 ? 0 : 69)));
    }
    text.append("sides:\n");
    for (int side = 0; side < 6; side++) {
      text.append("  - name: Side %d\n    ships:\n".formatted(side));
      for (int ship = 0; ship < 10; ship++) {
        text.append(
            "      - {ship: big, name: Ship %d-%d, at: [%d, %d], speed: 2}\n"
                .formatted(side, ship, 22 + side * 7, 30 + 2 * ship));
      }
    }
    return text.toString();
  }

  private static SourceFile file(String id, String text) {
    return SourceFile.newBuilder().setId(id).setContent(ByteString.copyFromUtf8(text)).build();
  }
}
