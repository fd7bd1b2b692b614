package valency.base;

/** The work is well defined but beyond a method or a limit. It never decides a verdict. */
public class OutOfReach extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public OutOfReach(String reason) {
    super(reason, null, false, false);
  }

  public final String reason() {
    return String.valueOf(getMessage());
  }
}
