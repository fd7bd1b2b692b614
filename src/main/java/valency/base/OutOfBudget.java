package valency.base;

/** The time allowed has run out, or plainly would. More time might bring an answer. */
public final class OutOfBudget extends OutOfReach {
  private static final long serialVersionUID = 1L;

  public OutOfBudget(String reason) {
    super(reason);
  }
}
