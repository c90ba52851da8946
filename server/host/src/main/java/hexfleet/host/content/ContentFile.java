package hexfleet.host.content;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.protobuf.ByteString;
import hexfleet.protocol.messages.SourceFile;
import hexfleet.rules.form.Fields;
import hexfleet.rules.form.Form;
import hexfleet.rules.form.Node;
import hexfleet.rules.form.Problem;
import hexfleet.rules.form.Words;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** The bytes of one ship or scenario file. Stock content takes the same way as a player's. */
public final class ContentFile {
  public static final int MAX_BYTES = 256 * 1024;
  private static final int MAX_DEPTH = 16;

  private final String name;
  private final byte[] bytes;

  public ContentFile(String name, byte[] bytes) {
    this.name = name;
    this.bytes = bytes;
  }

  public static ContentFile at(Path path) throws BadContent {
    try (InputStream in = Files.newInputStream(path)) {
      return new ContentFile(path.toString(), in.readNBytes(MAX_BYTES + 1));
    } catch (NoSuchFileException e) {
      throw new BadContent(path.toString(), "there is no such file");
    } catch (IOException e) {
      throw new BadContent(path.toString(), "cannot be read (" + e.getMessage() + ")");
    }
  }

  static ContentFile stock(String name) {
    try (InputStream in =
        requireNonNull(ContentFile.class.getResourceAsStream("/content/" + name), name)) {
      return new ContentFile(name, in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static ContentFile of(SourceFile stored) {
    return new ContentFile(stored.getId() + ".yaml", stored.getContent().toByteArray());
  }

  SourceFile stored() {
    return SourceFile.newBuilder().setId(id()).setContent(ByteString.copyFrom(bytes)).build();
  }

  String name() {
    return name;
  }

  String text() {
    return new String(bytes, UTF_8);
  }

  /** The file's name without its folder or ending, in lower case. */
  String id() {
    return Words.printable(Words.tidy(name).replaceAll("(?s)^.*[/\\\\]|\\.[^.]*$", ""))
        .toLowerCase(Locale.ROOT);
  }

  <T> T read(Function<Fields, T> reader) throws BadContent {
    Form.Reading<T> reading = Form.read(parse(), reader);
    if (!reading.problems().isEmpty()) {
      throw new BadContent(name, reading.problems());
    }
    return reading.value();
  }

  /** A value of a parsed file, as a file of its own. Comments are left out. */
  public static ByteString section(Node value) {
    StringWriter text = new StringWriter();
    new Yaml().serialize(((YamlNode) value).yaml(), text);
    return ByteString.copyFromUtf8(YamlText.restore(text.toString()));
  }

  /** It throws only for a file that is not YAML. */
  public Node parse() throws BadContent {
    if (bytes.length > MAX_BYTES) {
      throw new BadContent(name, "is larger than the limit of " + MAX_BYTES / 1024 + " kB");
    }
    LoaderOptions options = new LoaderOptions();
    options.setNestingDepthLimit(MAX_DEPTH);
    // Merge keys stay off: one that names its own mapping would never finish.
    String text = YamlText.prepare(decoded());
    try {
      org.yaml.snakeyaml.nodes.Node root = new Yaml(options).compose(new StringReader(text));
      if (root == null) {
        throw new BadContent(name, "is empty");
      }
      YamlNode node = new YamlNode(root);
      if (node.expandsBeyond(2 * bytes.length + MAX_BYTES)) {
        throw new BadContent(name, "its aliases repeat too much, or one contains itself");
      }
      return node;
    } catch (MarkedYAMLException e) {
      throw notYaml(e.getProblemMark().getLine() + 1, explanation(e));
    } catch (ReaderException e) {
      String before = text.substring(0, text.indexOf(e.getCodePoint()) + 1);
      throw notYaml(
          (int) before.lines().count(),
          "remove the hidden character U+%04X".formatted(e.getCodePoint()));
    } catch (YAMLException e) {
      throw notYaml(0, String.valueOf(e.getMessage()));
    }
  }

  private String decoded() throws BadContent {
    try {
      StringWriter text = new StringWriter();
      new UnicodeReader(new ByteArrayInputStream(bytes)).transferTo(text);
      return text.toString();
    } catch (IOException undecodable) {
      throw new BadContent(name, "is not UTF-8 text: save it as UTF-8");
    }
  }

  private static String explanation(MarkedYAMLException e) {
    if (e.getProblem().contains("(TAB)")) {
      return "this line is indented with a tab: use spaces";
    }
    if (e.getProblem().contains("'`'")) {
      return "remove the backticks, which are Markdown and no part of the file";
    }
    return (e.getContext() == null ? "" : e.getContext() + ", ") + e.getProblem();
  }

  private BadContent notYaml(int line, String why) {
    return new BadContent(
        name, List.of(new Problem(line, "not valid YAML: " + YamlText.restore(why))));
  }
}
