package valency.quantity;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Every quantity, by name. */
public final class Quantities {
  public static final Quantity DEFAULT = PairQuantity.PROBABILITY;

  private static final List<Quantity> ALL =
      Stream.of(
              List.<Quantity>of(PairQuantity.values()),
              List.<Quantity>of(PlacementQuantity.values()),
              PuzzleQuantities.all())
          .flatMap(List::stream)
          .toList();

  private Quantities() {}

  public static List<Quantity> all() {
    return ALL;
  }

  public static Optional<Quantity> named(String name) {
    return ALL.stream().filter(quantity -> quantity.key().equals(name)).findFirst();
  }
}
