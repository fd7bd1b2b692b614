package valency.count;

/** What an optimal placement must achieve. */
public enum Rules {
  /** The most pieces of which none attacks another. */
  INDEPENDENCE,
  /** The fewest pieces that occupy or attack every cell. */
  DOMINATION,
  /** Domination in which no piece attacks another. */
  INDEPENDENT_DOMINATION,
  /** The fewest pieces that attack every cell, the occupied ones too. */
  TOTAL_DOMINATION;

  /** Whether no piece may attack another. */
  public boolean isPeaceful() {
    return this == INDEPENDENCE || this == INDEPENDENT_DOMINATION;
  }
}
