package hexfleet.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import hexfleet.host.content.ContentFile;
import hexfleet.host.content.Library;

/** The stock content, read once for all tests, and files made from text. */
public final class Stock {
  public static final Library LIBRARY = Library.stock();

  private Stock() {}

  public static ContentFile file(String text) {
    return file("test", text);
  }

  public static ContentFile file(String id, String text) {
    return new ContentFile(id + ".yaml", text.getBytes(UTF_8));
  }
}
