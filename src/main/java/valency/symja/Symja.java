package valency.symja;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.matheclipse.core.eval.EvalEngine;
import org.matheclipse.core.expression.F;
import org.matheclipse.core.interfaces.IASTAppendable;
import org.matheclipse.core.interfaces.IExpr;
import org.matheclipse.core.interfaces.IRational;
import org.matheclipse.core.interfaces.ISymbol;
import valency.algebra.Expr;
import valency.algebra.Factored;
import valency.algebra.Op;
import valency.algebra.Polynomial;
import valency.algebra.Rational;
import valency.algebra.RationalFunction;

/** Sums and simplifies with Symja. The caller must verify each answer: Symja is sometimes wrong. */
public final class Symja {
  /** Symja's time-outs leave its worker running, so the input is bounded instead. */
  private static final int MOST_DEGREE = 16;

  private static final int MOST_SUMMANDS = 500;
  private static final int MOST_BITS = 128;

  private static final AtomicBoolean PRELOADING = new AtomicBoolean();

  /** A term, summed over an index from {@code low} to {@code high} if it has one. */
  public record Summand(Polynomial term, Optional<String> index, Polynomial low, Polynomial high) {
    public static Summand of(Polynomial term) {
      return new Summand(term, Optional.empty(), Polynomial.ZERO, Polynomial.ZERO);
    }
  }

  private final Map<String, ISymbol> symbols = new HashMap<>();

  private Symja() {}

  /** The total of the summands over a divisor, factored; empty if Symja gives no such thing. */
  public static Optional<Factored> sum(List<Summand> summands, Polynomial divisor) {
    List<Polynomial> input =
        Stream.concat(
                Stream.of(divisor),
                summands.stream().flatMap(s -> Stream.of(s.term(), s.low(), s.high())))
            .toList();
    if (summands.size() > MOST_SUMMANDS || !input.stream().allMatch(Symja::isSmall)) {
      return Optional.empty();
    }
    // One engine serves all threads in turn: Symja's symbols are shared, and the calls are short.
    synchronized (Symja.class) {
      try {

        return Startup.engine().flatMap(engine -> new Symja().evaluate(engine, summands, divisor));
      } catch (RuntimeException | StackOverflowError failure) {
        return Optional.empty();
      }
    }
  }

  /** Starts loading Symja, which takes most of a second, while the caller does other work. */
  public static void preload() {
    if (!PRELOADING.getAndSet(true)) {
      Thread loader =
          new Thread(
              () ->
                  sum(
                      List.of(Summand.of(Polynomial.variable("n").pow(2).minus(Polynomial.ONE))),
                      Polynomial.ONE),
              "symja-loader");
      loader.setDaemon(true);
      loader.start();
    }
  }

  private static boolean isSmall(Polynomial p) {
    return p.degree() <= MOST_DEGREE
        && p.terms().values().stream()
            .allMatch(c -> c.numerator().bitLength() + c.denominator().bitLength() <= MOST_BITS);
  }

  private Optional<Factored> evaluate(
      EvalEngine engine, List<Summand> summands, Polynomial divisor) {
    IASTAppendable total = F.PlusAlloc(summands.size());
    Set<String> letters = new HashSet<>(divisor.variables());
    for (Summand s : summands) {
      total.append(
          s.index()
              .<IExpr>map(
                  index ->
                      F.Sum(tree(s.term()), F.List(symbol(index), tree(s.low()), tree(s.high()))))
              .orElseGet(() -> tree(s.term())));
      s.term().variables().stream()
          .filter(name -> !s.index().equals(Optional.of(name)))
          .forEach(letters::add);
    }
    IExpr expanded = engine.evaluate(F.Expand(total));
    if (letters.size() > 1) {
      // Symja's Factor is slow and unreliable in several variables.
      return function(expanded).map(sum -> Factored.of(sum.over(RationalFunction.of(divisor))));
    }
    return factored(engine.evaluate(F.Divide(F.Factor(expanded), F.Factor(tree(divisor)))));
  }

  private ISymbol symbol(String name) {
    return symbols.computeIfAbsent(name, unused -> F.Dummy("x" + symbols.size()));
  }

  private IExpr tree(Polynomial p) {
    IASTAppendable sum = F.PlusAlloc(p.terms().size());
    p.terms()
        .forEach(
            (monomial, c) -> {
              IASTAppendable product = F.TimesAlloc(monomial.powers().size() + 1);
              product.append(
                  c.isInteger()
                      ? F.ZZ(c.numerator())
                      : F.QQ(F.ZZ(c.numerator()), F.ZZ(c.denominator())));
              monomial
                  .powers()
                  .forEach(
                      (variable, power) -> product.append(F.Power(symbol(variable), F.ZZ(power))));
              sum.append(product);
            });
    return sum;
  }

  private Optional<Factored> factored(IExpr product) {
    Map<Polynomial, Integer> powers = new HashMap<>();
    for (IExpr factor : product.isTimes() ? arguments(product) : List.of(product)) {
      boolean raised = factor.isPower() && factor.exponent().isInteger();
      Optional<Polynomial> base =
          function(raised ? factor.base() : factor).flatMap(RationalFunction::polynomial);
      if (base.isEmpty() || base.get().isZero()) {
        return base.map(zero -> Factored.of(RationalFunction.ZERO));
      }
      powers.merge(base.get(), raised ? factor.exponent().toIntDefault() : 1, Integer::sum);
    }
    return Optional.of(new Factored(Rational.ONE, powers));
  }

  private Optional<RationalFunction> function(IExpr e) {
    return RationalFunction.formal(expression(e));
  }

  /**
   * Anything but arithmetic on the given symbols, such as a sum left unevaluated, becomes unknown.
   */
  private Expr expression(IExpr e) {
    if (e instanceof IRational number) {
      return Expr.of(new Rational(number.toBigNumerator(), number.toBigDenominator()));
    }
    if (e.isPlus() || e.isTimes() || e.isPower()) {
      List<Expr> parts = arguments(e).stream().map(this::expression).toList();
      return e.isPlus()
          ? Expr.sum(parts)
          : e.isTimes() ? Expr.product(parts) : parts.get(0).pow(parts.get(1));
    }
    return symbols.entrySet().stream()
        .filter(symbol -> symbol.getValue().equals(e))
        .findFirst()
        .map(symbol -> Expr.letter(symbol.getKey()))
        .orElse(Op.UNKNOWN.of());
  }

  private static List<IExpr> arguments(IExpr e) {
    return IntStream.rangeClosed(1, e.argSize()).mapToObj(e::getAt).toList();
  }
}
