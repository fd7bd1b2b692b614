package valency.quantity;

import java.util.List;

/** The quantities of the classical puzzles. */
final class PuzzleQuantities {
  private PuzzleQuantities() {}

  static List<Quantity> all() {
    return List.of();
  }
}
