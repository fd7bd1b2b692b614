package valency.quantity;

import java.util.Locale;

/** The claim keys that only some quantities take. */
public enum Parameter {
  K,
  SECOND,
  OTHERS,
  DENSITY,
  LABELLED,
  UP_TO_SYMMETRY,
  VARIANT,
  FROM,
  TO,
  MOVES;

  /** As written in a file, or after two dashes. */
  public String key() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
