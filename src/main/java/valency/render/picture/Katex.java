package valency.render.picture;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The files of KaTeX, from its jar. */
public final class Katex {
  /** The version is the one in pom.xml. */
  private static final String FOLDER = "/META-INF/resources/webjars/katex/0.16.47/";

  private Katex() {}

  public static byte[] file(String name) {
    try (InputStream in = Katex.class.getResourceAsStream(FOLDER + name)) {
      return requireNonNull(in, "KaTeX's " + name + " is not on the class path").readAllBytes();
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }
}
