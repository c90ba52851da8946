package hexfleet.host.shipyard;

import hexfleet.protocol.messages.FileForm;
import hexfleet.protocol.messages.FileKey;
import hexfleet.protocol.messages.FileKey.Kind;
import hexfleet.rules.form.Fields;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Notes what a file's real reader asks for, so that the designer's forms follow it. */
final class Questions implements Fields {
  private final List<FileKey.Builder> asked = new ArrayList<>();
  private final Map<String, FileForm> variants;

  /** The form of each kind of entry is put in the map. */
  Questions(Map<String, FileForm> variants) {
    this.variants = variants;
  }

  FileForm form() {
    FileForm.Builder form = FileForm.newBuilder();
    asked.forEach(form::addKeys);
    return form.build();
  }

  @Override
  public int integer(String key, int min, int max) {
    ask(key, Kind.NUMBER).setLeast(min).setMost(max);
    return min;
  }

  @Override
  public int integer(String key, int min, int max, int fallback) {
    ask(key, Kind.NUMBER).setLeast(min).setMost(max).setFallback(String.valueOf(fallback));
    return fallback;
  }

  @Override
  public int steps(String key, int fallbackDegrees) {
    ask(key, Kind.ANGLE).setFallback(String.valueOf(fallbackDegrees));
    return 0;
  }

  @Override
  public boolean flag(String key, boolean fallback) {
    ask(key, Kind.FLAG).setFallback(String.valueOf(fallback));
    return fallback;
  }

  @Override
  public String text(String key, int maxLength) {
    return text(key, maxLength, "");
  }

  @Override
  public String text(String key, int maxLength, String fallback) {
    ask(key, Kind.TEXT).setMost(maxLength).setFallback(fallback);
    return fallback;
  }

  @Override
  public String choice(String key, List<String> allowed) {
    ask(key, Kind.CHOICE).addAllChoices(allowed);
    return allowed.get(0);
  }

  @Override
  public String choice(String key, List<String> allowed, String fallback) {
    ask(key, Kind.CHOICE).addAllChoices(allowed).setFallback(fallback);
    return fallback;
  }

  @Override
  public List<Integer> integers(String key, int min, int max) {
    ask(key, Kind.LIST).setLeast(min).setMost(max);
    return List.of();
  }

  @Override
  public List<String> texts(String key, int maxLength) {
    ask(key, Kind.LIST).setMost(maxLength);
    return List.of();
  }

  @Override
  public List<String> choices(String key, List<String> allowed) {
    ask(key, Kind.LIST).addAllChoices(allowed);
    return List.of();
  }

  @Override
  public <T> Optional<T> section(String key, Function<Fields, T> reader) {
    ask(key, Kind.SECTION).addAllKeys(formOf(reader).getKeysList());
    return Optional.empty();
  }

  @Override
  public <T> List<T> list(String key, int maxSize, Function<Fields, T> reader) {
    var unused = formOf(reader);
    return List.of();
  }

  @Override
  public <T> Optional<T> variant(String key, Map<String, Function<Fields, T>> readers) {
    readers.forEach(
        (word, reader) -> variants.put(word, form().toBuilder().mergeFrom(formOf(reader)).build()));
    return Optional.empty();
  }

  @Override
  public void error(String key, String message) {}

  @Override
  public boolean isSound(String... keys) {
    return true;
  }

  private FileForm formOf(Function<Fields, ?> reader) {
    Questions inner = new Questions(variants);
    var unused = reader.apply(inner);
    return inner.form();
  }

  private FileKey.Builder ask(String key, Kind kind) {
    FileKey.Builder question = FileKey.newBuilder().setKey(key).setKind(kind);
    asked.add(question);
    return question;
  }
}
