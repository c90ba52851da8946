package hexfleet.app;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.protobuf.ByteString;
import hexfleet.host.replay.ReplayFile;
import hexfleet.host.replay.Verifier;
import hexfleet.host.store.Damaged;
import hexfleet.rules.form.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "verify",
    description = "Check a replay's hash chain, and its dice against the commitment.")
final class VerifyCommand implements Callable<Integer> {
  @Mixin Output output;

  @Parameters(paramLabel = "REPLAY")
  Path file;

  @Override
  public Integer call() throws BadInput {
    Verifier.Verified verified = verified();
    ObjectNode json =
        Output.object()
            .put("battle", verified.battle())
            .put("records", verified.records())
            .put("phases", verified.phases())
            .put("rolls", verified.rolls())
            .put("diceHash", hex(verified.commitment().getHash()))
            .put("chainHash", hex(verified.lastHash()));
    return output.print(
        json,
        List.of(
            "Battle "
                + Words.printable(verified.battle())
                + " is sound: "
                + verified.records()
                + " records, "
                + verified.phases()
                + " phases, "
                + verified.rolls()
                + " rolls.",
            "Dice hash:  " + hex(verified.commitment().getHash()),
            "Chain hash: " + hex(verified.lastHash())));
  }

  private Verifier.Verified verified() throws BadInput {
    try (InputStream in = Files.newInputStream(file)) {
      return Verifier.verify(in.readNBytes(ReplayFile.MAX_BYTES + 1));
    } catch (NoSuchFileException e) {
      throw new BadInput(file + ": there is no such file");
    } catch (IOException e) {
      throw new BadInput(file + ": cannot be read (" + e.getMessage() + ")");
    } catch (Damaged e) {
      throw new BadInput(file + " fails: " + e.getMessage() + ".");
    }
  }

  private static String hex(ByteString bytes) {
    return HexFormat.of().formatHex(bytes.toByteArray());
  }
}
