package valency.read.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import valency.algebra.Condition;
import valency.algebra.Expr;
import valency.algebra.Op;
import valency.algebra.Relation;

/**
 * The grammar of conditions: comparisons, parities and congruences, and the branches that they
 * guard.
 */
final class Conditions {
  private final Expressions expressions;
  private final Cursor in;

  /** Whether a condition is being read, in which "!=" is no factorial and "|" means "divides". */
  private boolean reading;

  private boolean afterEquals;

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
    return afterEquals;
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
                    || token.is("even", "odd", "evenq", "oddq", "and", "or", "not", "in"));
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
    boolean outerEquals = afterEquals;
    reading = true;
    afterEquals = false;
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
    if (in.peek().is("(", "[") && holdsCondition(in.position())) {
      return in.bracketed(this::list);
    }
    if (in.peek().is("evenq", "oddq")) {
      int residue = in.next().is("oddq") ? 1 : 0;
      return in.bracketed(expressions::sum).congruent(residue, 2);
    }
    Optional<Integer> parity = parity();
    List<Expr> subjects =
        parity.isPresent()
                && in.peek().kind() != Token.Kind.LETTER
                && expressions.letters.size() == 1
            ? List.of(Expr.letter(expressions.letters.get(0)))
            : subjects();
    boolean denied = in.accept("is") && in.accept("not");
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
    if (parts.isEmpty() && !every) {
      throw in.unexpected("a comparison, as in 'n >= 4', 'n even' or 'n mod 3 = 1'");
    }
    return Condition.all(parts);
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
    if (in.accept("|")) {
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
    afterEquals = !subjects.get(0).calls(Op.MOD);
    List<Expr> values = values(false);
    afterEquals = false;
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

  private List<Expr> values(boolean bracketed) {
    List<Expr> values = new ArrayList<>(List.of(expressions.sum()));
    while (in.peek().is(",", "or") && (bracketed || continuesList())) {
      in.next();
      values.add(expressions.sum());
    }
    return values;
  }

  /** Whether the number after a comma is one more value, and not the next branch or argument. */
  private boolean continuesList() {
    Token after = in.peek(2);
    boolean modulus = after.is("mod", "pmod") || (after.is("(") && in.peek(3).is("mod"));
    if (in.peek(1).kind() != Token.Kind.NUMBER) {
      return false;
    }
    return modulus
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
