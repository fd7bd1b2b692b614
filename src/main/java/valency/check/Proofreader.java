package valency.check;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import valency.algebra.Condition;
import valency.algebra.Expr;
import valency.algebra.Op;
import valency.base.OutOfBudget;
import valency.base.OutOfReach;
import valency.notation.Notation;

/**
 * Goes through a document chain by chain: judges each step, and keeps track of what its names stand
 * for.
 */
final class Proofreader {
  private static final int MOST_RIVALS = 4;

  private final Checker checker;
  private final Set<String> boardLetters;
  private final Glossary glossary;
  private Premises premises;

  /** The latest example, such as "n = 8". */
  private Condition example = Condition.always();

  Proofreader(Checker checker, Set<String> boardLetters) {
    this.checker = checker;
    this.boardLetters = boardLetters;
    this.glossary = new Glossary(checker);
    this.premises = new Premises(checker, boardLetters, glossary);
  }

  List<Result> read(List<Document.Item> items) {
    List<Result> results = new ArrayList<>();
    for (Document.Item item : items) {
      if (item instanceof Document.Binding binding) {
        glossary.bind(binding.name(), binding.question(), Optional.of(binding.place()));
      } else if (item instanceof Document.Mistake mistake) {
        results.add(mistake.invalid());
      } else {
        chain(((Document.Equalities) item).steps(), results);
      }
    }
    return results;
  }

  private void chain(List<Document.Step> steps, List<Result> results) {
    premises = new Premises(checker, boardLetters, glossary);
    Optional<Place> slip = Optional.empty();
    Premises.Attempt before = null;
    for (int i = 0; i < steps.size(); i++) {
      Document.Step step = steps.get(i);
      Premises.Attempt shared =
          i > 0 && steps.get(i - 1).right().equals(step.left()) ? before : null;
      premises.start(step);
      Optional<String> unread = step.left().unread().or(step.right()::unread);
      String id = "step " + (results.size() + 1);
      if (unread.isPresent()) {
        before = null;
        results.add(
            new StepResult(
                id,
                step.place(),
                step.sign(),
                Verdict.SKIPPED,
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                List.of(),
                List.of(unread.get())));
        continue;
      }
      // A side that two steps share is read in the same way in both.
      Premises.Attempt attempt =
          judge(
              step,
              shared != null && shared.outcome().holds()
                  ? List.of(shared.right())
                  : step.left().readings());
      Identity.Outcome outcome = attempt.outcome();
      boolean refuted = outcome.verdict() == Verdict.REFUTED;
      boolean again =
          refuted
              && shared != null
              && shared.outcome().verdict() == Verdict.REFUTED
              && premises.holds(step, shared.left(), attempt.right(), Optional.empty());
      results.add(
          new StepResult(
              id,
              step.place(),
              step.sign(),
              outcome.verdict(),
              Optional.of(attempt.left()),
              Optional.of(attempt.right()),
              refuted && !again ? attempt.difference().get() : Optional.empty(),
              outcome.counterexample(),
              outcome.holdsFrom(),
              outcome.enumerated(),
              again ? List.of(StepResult.SAME_SLIP) : outcome.notes()));
      slip = slip.isEmpty() && refuted ? Optional.of(step.place()) : slip;
      before = attempt;
    }
    if (slip.isPresent() && before != null) {
      doubt(steps.get(0), before.right(), "it repeats the slip at " + slip.get());
    }
  }

  /**
   * After a slip, the author goes on with the end of the chain as the value of the name at its
   * start.
   */
  private void doubt(Document.Step first, Expr end, String reason) {
    try {
      if (first.left().readings().size() == 1
          && first.left().readings().get(0) instanceof Expr.Letter name
          && !end.mentions(name.name())) {
        glossary.doubt(
            new Glossary.Rival(
                name.name(),
                glossary.substitute(
                    end, Set.copyOf(glossary.parameters(name.name())), Optional.empty()),
                reason));
      }
    } catch (OutOfReach tooLarge) {
      // Later steps are then judged by the name's own value alone.
    }
  }

  private Premises.Attempt judge(Document.Step step, List<Expr> lefts) {
    glossary.learn(step.left().names());
    glossary.learn(step.right().names());
    Expr left = lefts.get(0);
    Expr right = step.right().readings().get(0);
    try {
      Optional<String> fresh = loneUnknown(left, right);
      if (fresh.isPresent()) {
        return said(
            left,
            right,
            step.first()
                ? define(step, left, right, fresh.get()).orElseThrow()
                : Identity.Outcome.of(
                    Verdict.SKIPPED,
                    fresh.get()
                        + " has no value, and only the first step of a chain defines a name"));
      }
      Premises.Attempt best = null;
      for (Expr leftReading : lefts) {
        for (Expr rightReading : step.right().readings()) {
          Premises.Attempt next =
              best != null && best.outcome().holds()
                  ? best
                  : premises.attempt(step, leftReading, rightReading, Optional.empty());
          best = best == null || next.outcome().holds() ? next : best;
        }
      }
      Premises.Attempt attempt = requireNonNull(best);
      Verdict verdict = attempt.outcome().verdict();
      Optional<Identity.Outcome> excuse =
          verdict == Verdict.REFUTED || verdict == Verdict.SKIPPED
              ? excuse(step, left, right)
              : Optional.empty();
      premises.inherit(attempt.left().plus(attempt.right()));
      if (excuse.isPresent()) {
        return said(left, right, excuse.get());
      }
      List<String> notes = new ArrayList<>(uses(attempt.left(), attempt.right()));
      if (step.left()
          .unit(attempt.left())
          .or(() -> step.right().unit(attempt.right()))
          .isPresent()) {
        notes.add("a decimal is right if the other side rounds, or cuts, to its digits");
      }
      if (lefts.size() > 1 || step.right().readings().size() > 1) {
        notes.add(
            attempt.outcome().holds()
                ? "it can be read in two ways, and holds as shown"
                : "it can be read in two ways, and holds in neither");
      }
      return new Premises.Attempt(
          attempt.left(), attempt.right(), attempt.outcome().noting(notes), attempt.difference());
    } catch (OutOfReach beyond) {
      return said(
          left,
          right,
          Identity.Outcome.of(
              beyond instanceof OutOfBudget ? Verdict.UNDECIDED : Verdict.SKIPPED,
              beyond.reason()));
    }
  }

  private static Premises.Attempt said(Expr left, Expr right, Identity.Outcome outcome) {
    return new Premises.Attempt(left, right, outcome, Optional::empty);
  }

  private boolean isUnknown(String name) {
    return !boardLetters.contains(name) && glossary.value(name).isEmpty();
  }

  /** A name with no value that is a whole side, and that the other side does not depend on. */
  private Optional<String> loneUnknown(Expr left, Expr right) {
    return left instanceof Expr.Letter name
            && isUnknown(name.name())
            && !glossary.substitute(right).mentions(name.name())
        ? Optional.of(name.name())
        : right instanceof Expr.Letter name
                && isUnknown(name.name())
                && !glossary.substitute(left).mentions(name.name())
            ? Optional.of(name.name())
            : Optional.empty();
  }

  /** Why a step that is no identity is not wrong either, if there is a reason. */
  private Optional<Identity.Outcome> excuse(Document.Step step, Expr left, Expr right) {
    Expr a = glossary.substitute(left);
    Expr b = glossary.substitute(right);
    Set<String> written = left.plus(right).freeLetters().keySet();
    List<String> defined =
        written.stream()
            .filter(name -> glossary.value(name).filter(value -> !value.quantity()).isPresent())
            .toList();
    for (String name : written) {
      if (isUnknown(name)
          && glossary.name(name).applied()
          && Stream.of(step.left(), step.right())
              .allMatch(side -> side.names().getOrDefault(name, glossary.name(name)).applied())) {
        return skipped(name + "(...) may be a function, and has no value");
      }
    }
    if (step.first()) {
      List<String> unknowns =
          written.stream()
              .filter(name -> isUnknown(name) && a.mentions(name) != b.mentions(name))
              .toList();
      for (String name : unknowns.isEmpty() && defined.size() == 1 ? defined : unknowns) {
        Optional<Identity.Outcome> definition = define(step, left, right, name);
        if (definition.isPresent()) {
          return definition;
        }
      }
      if (!unknowns.isEmpty()) {
        return skipped("it is no identity, and cannot be solved for " + unknowns.get(0));
      }
    }
    if (isAboutBoard(left, b) || (step.first() && isAboutBoard(right, a))) {
      example = left instanceof Expr.Letter && right instanceof Expr.Num ? left.is(right) : example;
      return skipped("it picks out boards, and a board's letter is never defined");
    }
    return context(step, left, right);
  }

  /** As in n = 8, m = n or n mod 2 = 0. */
  private boolean isAboutBoard(Expr side, Expr other) {
    Expr subject =
        side instanceof Expr.Call call && call.op() == Op.MOD && other instanceof Expr.Num
            ? call.arguments().get(0)
            : side;
    return subject instanceof Expr.Letter letter
        && boardLetters.contains(letter.name())
        && !other.mentions(letter.name());
  }

  private Optional<Identity.Outcome> context(Document.Step step, Expr left, Expr right) {
    for (String name : glossary.substitute(left.plus(right)).freeLetters().keySet()) {
      if (!glossary.name(name).letters().isEmpty() || name.contains("(")) {
        return skipped("it is no identity unless more is known of " + name);
      }
    }
    for (Glossary.Rival rival : rivals(left.plus(right))) {
      if (premises.holds(step, left, right, Optional.of(rival))) {
        return skipped(rival.reason());
      }
    }
    if (!step.range().understood()) {
      return skipped("it is no identity, and the condition beside it cannot be read");
    }
    boolean numeric = left.freeLetters().isEmpty() || right.freeLetters().isEmpty();
    if (numeric && step.first() && !example.isAlways() && !step.range().exact()) {
      Document.Step there =
          new Document.Step(
              step.place(),
              step.sign(),
              step.left(),
              step.right(),
              true,
              new Document.Range(example, true, true));
      if (premises.holds(there, left, right, Optional.empty())) {
        return skipped(
            "it is no identity, but holds in the example " + Notation.PLAIN.print(example));
      }
    }
    return Optional.empty();
  }

  private static Optional<Identity.Outcome> skipped(String reason) {
    return Optional.of(Identity.Outcome.of(Verdict.SKIPPED, reason));
  }

  private List<Glossary.Rival> rivals(Expr e) {
    return e.freeLetters().keySet().stream()
        .flatMap(name -> glossary.value(name).stream())
        .flatMap(value -> value.rivals().stream())
        .limit(MOST_RIVALS)
        .toList();
  }

  /** Solves the step for a name, if it can, and gives the name that value. */
  private Optional<Identity.Outcome> define(
      Document.Step step, Expr left, Expr right, String name) {
    Optional<Expr> value = solve(left, right, name, Optional.empty());
    if (value.isEmpty()) {
      return Optional.empty();
    }
    List<Glossary.Rival> rivals = new ArrayList<>();
    for (Expr other : step.right().readings().subList(1, step.right().readings().size())) {
      solve(left, other, name, Optional.empty())
          .ifPresent(
              e ->
                  rivals.add(
                      new Glossary.Rival(
                          name,
                          e,
                          "it holds only if " + step.place() + " is read in another way")));
    }
    for (Glossary.Rival rival : rivals(left.plus(right))) {
      solve(left, right, name, Optional.of(rival))
          .filter(e -> !e.equals(value.get()))
          .ifPresent(e -> rivals.add(new Glossary.Rival(name, e, rival.reason())));
    }
    List<String> notes = new ArrayList<>();
    glossary
        .value(name)
        .flatMap(Glossary.Value::place)
        .ifPresent(
            old ->
                notes.add(
                    "warning: this redefines "
                        + name
                        + ", to which "
                        + old
                        + " gave another value"));
    if (!left.equals(Expr.letter(name))) {
      notes.add(
          value.get().calls(Op.TERM)
              ? "solved for " + name
              : "solved as "
                  + Notation.PLAIN.print(Expr.letter(name))
                  + " = "
                  + Notation.PLAIN.print(value.get()));
    }
    glossary.define(name, value.get(), step.place(), rivals);
    premises.inherit(Expr.letter(name));
    return Optional.of(Identity.Outcome.of(Verdict.DEFINED).noting(notes));
  }

  private Optional<Expr> solve(Expr left, Expr right, String name, Optional<Glossary.Rival> rival) {
    Set<String> kept = new HashSet<>(glossary.parameters(name));
    kept.add(name);
    return Equations.solve(
        glossary.substitute(left, kept, rival), glossary.substitute(right, kept, rival), name);
  }

  /** What was substituted, so that a verdict never rests on something unseen. */
  private List<String> uses(Expr left, Expr right) {
    List<String> notes = new ArrayList<>();
    for (String name : left.plus(right).freeLetters().keySet()) {
      glossary
          .value(name)
          .ifPresent(
              value ->
                  notes.add(
                      value.quantity()
                          ? name
                              + " is the "
                              + StepAssertion.called((Expr.Call) value.expr(), glossary.truths())
                                  .question()
                          : name + " has its value from " + value.place().orElseThrow()));
    }
    return notes;
  }
}
