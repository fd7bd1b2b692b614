package valency.read.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import valency.algebra.Condition;
import valency.algebra.Expr;
import valency.algebra.Op;
import valency.algebra.Relation;
import valency.base.Limits;

/**
 * The grammar of conditions: comparisons, parities and congruences, and the branches that they
 * guard.
 */
final class Conditions {
  /** SymPy's comparisons. */
  private static final Map<String, Relation> TESTS =
      Map.of("Eq", Relation.EQUAL, "Ne", Relation.UNEQUAL);

  private final Expressions expressions;
  private final Cursor in;

  /** Whether a condition is being read, in which "!=" is no factorial and "|" means "divides". */
  private boolean reading;

  /**
   * Among the values after the = of a condition, the number of open brackets there; otherwise -1.
   */
  private int afterEquals = -1;

  Conditions(Expressions expressions) {
    this.expressions = expressions;
    this.in = expressions.in;
  }

  boolean isReading() {
    return reading;
  }

  boolean isUnequal() {
    return reading && in.peek().is("!") && in.peek(1).is("=") && in.peek(1).gap() == Token.Gap.NONE;
  }

  /** Whether a "mod" here ends a congruence, as in "n = 1 mod 3". */
  boolean isCongruence() {
    return afterEquals == in.brackets();
  }

  /** Whether the bracket at a position holds a condition rather than a value. */
  boolean holdsCondition(int position) {
    List<Token> inside = in.inside(position);
    if (inside.stream().anyMatch(token -> token.is("if", "otherwise"))) {
      return inside.get(0).is("if") && !in.get(position + 2).opens();
    }
    return inside.stream()
        .anyMatch(
            token ->
                token.isRelation()
                    || token.is(
                        "even",
                        "odd",
                        "divides",
                        "divisible",
                        "evenq",
                        "oddq",
                        "and",
                        "or",
                        "not",
                        "in"));
  }

  /** Whether a range or a modulus starts here, where a product might otherwise go on. */
  boolean startsRange() {
    int here = in.position();
    if (in.peek().is("(")) {
      Token after = in.get(in.after(here));
      boolean last = after.kind() == Token.Kind.END || after.is(",", ";", ".", "\\\\", "endcases");
      return (in.peek(1).is("mod") && !in.peek(2).opens()) || (last && holdsCondition(here));
    }
    if (in.peek().gap().compareTo(Token.Gap.WIDE) < 0) {
      return false;
    }
    // After \quad or a line break comes a range, a new statement, or just more of the product.
    for (int at = here;
        in.get(at).kind() != Token.Kind.END
            && !in.get(at).closes()
            && !in.get(at).is(",", ";", "if", "for", "+", "-");
        at = in.after(at)) {
      if (in.get(at).isRelation() || in.get(at).is("even", "odd")) {
        return true;
      }
    }
    return reading && in.peek().gap() == Token.Gap.LINE;
  }

  /** Conditions joined by commas or semicolons, all of which apply. */
  Condition list() {
    List<Condition> parts = new ArrayList<>();
    do {
      parts.add(single());
    } while (in.accept(",", ";") && !in.atEnd());
    return Condition.all(parts);
  }

  /** Conditions joined by "and" and "or". */
  Condition single() {
    boolean outer = reading;
    int outerEquals = afterEquals;
    reading = true;
    afterEquals = -1;
    try {
      List<Condition> options = new ArrayList<>();
      do {
        List<Condition> parts = new ArrayList<>(List.of(in.nested(this::atom)));
        for (Optional<Condition> next = conjunct(); next.isPresent(); next = conjunct()) {
          parts.add(next.get());
        }
        options.add(Condition.all(parts));
      } while (in.accept("or"));
      return Condition.any(options);
    } finally {
      reading = outer;
      afterEquals = outerEquals;
    }
  }

  /** "and" may also start the next branch or statement. */
  private Optional<Condition> conjunct() {
    if (!in.peek().is("and") || expressions.sequences.contains(in.peek(1).text())) {
      return Optional.empty();
    }
    return in.attempt(
        () -> {
          in.next();
          return in.nested(this::atom);
        },
        () -> !in.peek().is("if", "otherwise"));
  }

  private Condition atom() {
    in.accept("for", "if");
    boolean every = in.accept("all");
    if (in.accept("not")) {
      return in.nested(this::atom).negate();
    }
    if (in.peek().kind() == Token.Kind.WORD && in.peek().text().equals("True")) {
      in.next();
      return Condition.always();
    }
    if (in.peek().is("(", "[") && holdsCondition(in.position()) && !isOperand(in.position())) {
      return in.bracketed(this::list);
    }
    if (in.peek().is("evenq", "oddq")) {
      int residue = in.next().is("oddq") ? 1 : 0;
      return in.bracketed(expressions::sum).congruent(residue, 2);
    }
    if (in.peek().kind() == Token.Kind.WORD
        && in.peek(1).opens()
        && TESTS.containsKey(in.peek().text())) {
      Relation relation = TESTS.get(in.peek().text());
      List<Expr> both = new Functions(expressions).arguments(in.next(), 2, 2);
      return new Condition.Compare(both.get(0), relation, both.get(1));
    }
    if (in.peek().is("divisible")) {
      List<Expr> both = new Functions(expressions).arguments(in.next(), 2, 2);
      return Op.MOD.of(both).is(Expr.of(0));
    }
    Optional<Integer> parity = parity();
    List<Expr> subjects =
        parity.isPresent()
                && in.peek().kind() != Token.Kind.LETTER
                && expressions.letters.size() == 1
            ? List.of(Expr.letter(expressions.letters.get(0)))
            : subjects();
    in.accept("is");
    boolean denied = in.accept("not");
    if (in.accept("divisible")) {
      Expr divisor = expressions.product();
      return Condition.all(
          subjects.stream()
              .<Condition>map(
                  s ->
                      new Condition.Compare(
                          Op.MOD.of(s, divisor),
                          denied ? Relation.UNEQUAL : Relation.EQUAL,
                          Expr.of(0)))
              .toList());
    }
    Optional<Integer> residue = parity.or(this::parity).map(r -> denied ? 1 - r : r);
    if (denied && residue.isEmpty()) {
      throw in.unexpected("'even' or 'odd'");
    }
    List<Condition> parts = new ArrayList<>();
    residue.ifPresent(r -> subjects.forEach(subject -> parts.add(subject.congruent(r, 2))));
    if (residue.isPresent() && in.peek().is("and", ",") && in.peek(1).isRelation()) {
      in.next();
    }
    parts.addAll(comparisons(subjects));
    if (residue.isEmpty() && !parts.isEmpty() && subjects.get(0) instanceof Expr.Letter) {
      parity().ifPresent(r -> subjects.forEach(subject -> parts.add(subject.congruent(r, 2))));
    }
    if (parts.isEmpty()
        && subjects.get(0) instanceof Expr.Call call
        && call.op() == Op.MOD
        && (in.peek().is("else") || (in.peek().is(",") && in.isInCall()))) {
      // In a program a remainder is true unless it is zero.
      return new Condition.Compare(call, Relation.UNEQUAL, Expr.of(0));
    }
    if (parts.isEmpty() && !every) {
      throw in.unexpected("a comparison, as in 'n >= 4', 'n even' or 'n mod 3 = 1'");
    }
    return Condition.all(parts);
  }

  /**
   * Whether the bracket at a position starts one side of a comparison, as an Iverson bracket may.
   */
  private boolean isOperand(int position) {
    Token after = in.get(in.after(position));
    return after.isRelation()
        || after.is("+", "-", "*", "/", "^", "!", "mod")
        || (in.get(position).is("[")
            && (after.opens()
                || after.kind() == Token.Kind.LETTER
                || after.is("frac", "binom", "sum", "|")
                || Spellings.FUNCTIONS.contains(after.text())));
  }

  private Optional<Integer> parity() {
    return in.peek().is("even", "odd")
        ? Optional.of(in.next().is("odd") ? 1 : 0)
        : Optional.empty();
  }

  /** One expression, or several letters as in "m, n >= 2". */
  private List<Expr> subjects() {
    List<Expr> subjects = new ArrayList<>(List.of(expressions.sum()));
    while (subjects.get(subjects.size() - 1) instanceof Expr.Letter
        && in.peek().is(",", "and")
        && in.peek(1).kind() == Token.Kind.LETTER
        && (in.peek(2).isRelation() || in.peek(2).is(",", "and", "even", "odd"))) {
      in.next();
      subjects.add(expressions.primary());
    }
    return subjects;
  }

  private List<Condition> comparisons(List<Expr> subjects) {
    List<Condition> parts = new ArrayList<>();
    if (in.accept("|", "divides")) {
      Expr multiple = expressions.sum();
      subjects.forEach(divisor -> parts.add(Op.MOD.of(multiple, divisor).is(Expr.of(0))));
    } else if (in.accept("in")) {
      List<Expr> members =
          in.peek().is("{", "(") ? in.bracketed(() -> values(true)) : List.of(expressions.sum());
      Optional<Expr> last =
          members.size() == 1 && in.accept("..")
              ? Optional.of(expressions.sum())
              : Optional.empty();
      subjects.forEach(
          s ->
              parts.add(
                  last.map(high -> s.atLeast(members.get(0)).and(s.atMost(high)))
                      .orElseGet(() -> Condition.any(members.stream().map(s::is).toList()))));
    }
    List<Expr> left = subjects;
    for (Optional<Relation> next = relation(); next.isPresent(); next = relation()) {
      Relation relation = next.get();
      if (relation == Relation.EQUAL || relation == Relation.UNEQUAL) {
        left = equality(left, relation, parts);
      } else {
        Expr right = expressions.sum();
        left.forEach(subject -> parts.add(new Condition.Compare(subject, relation, right)));
        left = List.of(right);
      }
    }
    return parts;
  }

  /** "= 2", "= 2..8", "= 2, 3", and each of the last two before "(mod 12)". */
  private List<Expr> equality(List<Expr> subjects, Relation relation, List<Condition> parts) {
    afterEquals = subjects.get(0).calls(Op.MOD) ? -1 : in.brackets();
    List<Expr> values = values(false);
    afterEquals = -1;
    if (in.peek().is(",") && in.peek(1).is("...")) {
      Condition member = Condition.all(progression(subjects, values));
      parts.add(relation == Relation.EQUAL ? member : member.negate());
      return List.of(values.get(0));
    }
    Optional<Expr> last =
        values.size() == 1 && in.accept("..") ? Optional.of(expressions.sum()) : Optional.empty();
    Optional<Expr> modulus = last.isPresent() ? Optional.empty() : modulus();
    for (Expr subject : subjects) {
      Function<Expr, Condition> test =
          value ->
              modulus
                  .map(
                      m ->
                          value instanceof Expr.Num v
                                  && m instanceof Expr.Num n
                                  && v.value().compareTo(n.value()) < 0
                              ? Op.MOD.of(subject, m).is(value)
                              : Op.MOD.of(subject.minus(value), m).is(Expr.of(0)))
                  .orElseGet(() -> subject.is(value));
      Condition equal =
          last.map(high -> subject.atLeast(values.get(0)).and(subject.atMost(high)))
              .orElseGet(() -> Condition.any(values.stream().map(test).toList()));
      parts.add(
          relation == Relation.EQUAL
              ? equal
              : equal instanceof Condition.Compare c
                  ? new Condition.Compare(c.left(), relation, c.right())
                  : equal.negate());
    }
    return List.of(values.get(0));
  }

  /** "= 2, 3, ..." and "= 4, 6, ..., 20". */
  private List<Condition> progression(List<Expr> subjects, List<Expr> values) {
    in.next();
    Token dots = in.next();
    List<Integer> numbers =
        values.stream()
            .map(
                v ->
                    v instanceof Expr.Num number
                        ? number.value().smallInteger(Limits.PERIOD).orElse(-1)
                        : -1)
            .toList();
    int step = numbers.size() == 1 ? 1 : numbers.get(1) - numbers.get(0);
    if (numbers.contains(-1)
        || step < 1
        || IntStream.range(1, numbers.size())
            .anyMatch(i -> numbers.get(i) - numbers.get(i - 1) != step)) {
      throw in.error(
          dots,
          "these values do not rise in equal steps",
          "write the range as in 'n >= 4, n even'");
    }
    Optional<Expr> last =
        in.peek().is(",")
            ? in.attempt(
                () -> {
                  in.next();
                  return expressions.sum();
                },
                () -> in.atEnd() || in.peek().closes() || in.peek().is(",", ";", ".", "\\\\"))
            : Optional.empty();
    List<Condition> parts = new ArrayList<>();
    for (Expr subject : subjects) {
      parts.add(subject.atLeast(numbers.get(0)));
      last.ifPresent(high -> parts.add(subject.atMost(high)));
      parts.add(step == 1 ? Condition.always() : subject.congruent(numbers.get(0) % step, step));
    }
    return parts;
  }

  private List<Expr> values(boolean bracketed) {
    List<Expr> values = new ArrayList<>();
    do {
      boolean both = in.accept("±");
      Expr value = expressions.sum();
      values.addAll(both ? List.of(value, value.negate()) : List.of(value));
    } while (in.peek().is(",", "or")
        && !in.peek(1).is("...")
        && (bracketed || continuesList())
        && in.accept(",", "or"));
    return values;
  }

  /** Whether the number after a comma is one more value, and not the next branch or argument. */
  private boolean continuesList() {
    Token after = in.peek(2);
    boolean modulus = after.is("mod", "pmod") || (after.is("(") && in.peek(3).is("mod"));
    if (in.peek(1).kind() != Token.Kind.NUMBER) {
      return in.peek(1).is("±");
    }
    return (modulus && isCongruence() && !in.peek(4).isRelation())
        || after.kind() == Token.Kind.END
        || after.is(";", ".", "\\\\", "endcases", "or")
        || (after.is(",") && !in.isInCall());
  }

  private Optional<Expr> modulus() {
    if (in.accept("pmod")) {
      return Optional.of(expressions.primary());
    }
    if (in.accept("mod")) {
      return Optional.of(expressions.product());
    }
    return in.peek().is("(") && in.peek(1).is("mod")
        ? Optional.of(in.bracketed(() -> modulus().orElseThrow()))
        : Optional.empty();
  }

  private Optional<Relation> relation() {
    if (isUnequal()) {
      in.moveTo(in.position() + 2);
      return Optional.of(Relation.UNEQUAL);
    }
    if (!in.peek().isRelation()) {
      return Optional.empty();
    }
    return Optional.of(
        switch (in.next().text()) {
          case "<" -> Relation.LESS;
          case "<=" -> Relation.AT_MOST;
          case ">=" -> Relation.AT_LEAST;
          case ">" -> Relation.GREATER;
          case "!=" -> Relation.UNEQUAL;
          default -> Relation.EQUAL;
        });
  }

  /** "a if c; b otherwise", Python's "a if c else b", or the rows of a cases environment. */
  Expr branches() {
    List<Expr.Branch> branches = new ArrayList<>();
    boolean orElse = false;
    do {
      Expr value = expressions.sum();
      in.accept(",");
      in.accept("&");
      boolean rest = in.accept("otherwise", "else") || (orElse && !in.peek().is("if"));
      List<Condition> parts = new ArrayList<>(rest ? List.of() : List.of(single()));
      while (!rest && in.peek().is(",")) {
        Optional<Condition> more =
            in.attempt(
                () -> {
                  in.next();
                  return single();
                },
                () -> in.peek().closes() || in.peek().is(",", ";", ".", "\\\\"));
        if (more.isEmpty()) {
          break;
        }
        parts.add(more.get());
      }
      branches.add(new Expr.Branch(Condition.all(parts), value));
      orElse = in.accept("else");
      in.accept(",", ";", ".");
      in.accept("\\\\");
    } while (!in.peek().closes() && !in.atEnd());
    return new Expr.Cases(branches);
  }
}
