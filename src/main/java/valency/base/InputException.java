package valency.base;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Carries a diagnostic from where the mistake is noticed to where it is reported. */
public final class InputException extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private final transient Diagnostic diagnostic;

  public InputException(@Nullable Span span, String message, String... hints) {
    this(new Diagnostic(span, message, List.of(hints)));
  }

  public InputException(Diagnostic diagnostic) {
    super(diagnostic.message(), null, false, false);
    this.diagnostic = diagnostic;
  }

  public Diagnostic diagnostic() {
    return diagnostic;
  }
}
