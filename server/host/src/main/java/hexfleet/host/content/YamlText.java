package hexfleet.host.content;

import java.util.BitSet;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.scanner.Scanner;
import org.yaml.snakeyaml.scanner.ScannerImpl;
import org.yaml.snakeyaml.tokens.Token;

/**
 * Prepares a file's text for SnakeYAML, which refuses some tabs and question marks that YAML 1.2
 * and the browser's parser allow. Each character keeps its place, so errors keep their lines.
 */
final class YamlText {
  /** A Unicode noncharacter, which stands for a question mark while the file is parsed. */
  private static final String QUESTION_MARK = "\uFDD0";

  /** Any but the one that marks a key. SnakeYAML ends a value in brackets at each. */
  private static final Pattern PLAIN_QUESTION_MARK = Pattern.compile("(?<=[^\\s\\[{,])\\?");

  private static final Pattern INDENT = Pattern.compile("(?m)^[ \\t]++(?=[^\\s#])");

  private YamlText() {}

  /** Text pasted from a web page has no-break spaces, which look like spaces but not to YAML. */
  static String prepare(String text) {
    String plain =
        PLAIN_QUESTION_MARK.matcher(text.replace('\u00A0', ' ')).replaceAll(QUESTION_MARK);
    return plain.contains("\t") ? withTabsAsSpaces(plain) : plain;
  }

  /** Undoes {@link #prepare} for a value or a message. */
  static String restore(String text) {
    return text.replace(QUESTION_MARK, "?");
  }

  /** A tab that indents a line outside brackets stays, to be refused: its width is unknown. */
  private static String withTabsAsSpaces(String text) {
    StringBuilder spaced = new StringBuilder(text.replace('\t', ' '));
    BitSet bracketed = bracketed(spaced.toString());
    INDENT
        .matcher(text)
        .results()
        .filter(indent -> !bracketed.get(indent.start()))
        .forEach(indent -> spaced.replace(indent.start(), indent.end(), indent.group()));
    return spaced.toString();
  }

  /** The characters between brackets or braces, as far as the text can be scanned. */
  private static BitSet bracketed(String text) {
    BitSet inside = new BitSet();
    int depth = 0;
    int offset = 0;
    int codePoints = 0;
    try {
      Scanner scanner = new ScannerImpl(new StreamReader(text), new LoaderOptions());
      while (scanner.checkToken()) {
        Token token = scanner.getToken();
        int index = token.getStartMark().getIndex();
        int next = text.offsetByCodePoints(offset, index - codePoints);
        if (depth > 0 && next > offset) {
          inside.set(offset, next);
        }
        offset = next;
        codePoints = index;
        switch (token.getTokenId()) {
          case FlowMappingStart, FlowSequenceStart -> depth++;
          case FlowMappingEnd, FlowSequenceEnd -> depth--;
          default -> {}
        }
      }
      return inside;
    } catch (YAMLException reportedByTheParser) {
      return inside;
    }
  }
}
