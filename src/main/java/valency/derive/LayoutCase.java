package valency.derive;

import valency.algebra.Condition;

/** A layout, and the sizes at which it is the piece's true one. */
public record LayoutCase(Condition when, Layout layout) {}
