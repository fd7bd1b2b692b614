package valency.render.picture;

/** Text inside SVG and HTML. */
public final class Markup {
  private Markup() {}

  /** Safe between tags and in a quoted attribute. What XML forbids becomes a space. */
  public static String escape(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}&&[^\\n]]", " ")
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replace("'", "&#39;");
  }
}
