package valency.render;

/**
 * How output is to be written.
 *
 * @param standalone for LaTeX: a whole document, not a fragment
 * @param colour for text: whether the terminal's colours may be used
 */
public record Style(Format format, boolean standalone, boolean colour) {}
