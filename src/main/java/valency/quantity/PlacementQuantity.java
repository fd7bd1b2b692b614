package valency.quantity;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import valency.algebra.Condition;
import valency.algebra.Expr;
import valency.algebra.Point;
import valency.algebra.Rational;
import valency.base.Budget;
import valency.chess.Board;
import valency.count.Count;
import valency.derive.Derived;

/** The placements of pieces in which none attacks another, and the chances of such a placement. */
enum PlacementQuantity implements Quantity {
  ANY_ATTACK_PROBABILITY("that some piece attacks another, all placed at random"),
  NO_ATTACK_PROBABILITY("that no piece attacks another, all placed at random");

  private final String meaning;

  PlacementQuantity(String meaning) {
    this.meaning = meaning;
  }

  @Override
  public String key() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  @Override
  public String meaning() {
    return meaning;
  }

  @Override
  public Set<Parameter> parameters() {
    return Set.of(Parameter.SECOND, Parameter.OTHERS);
  }

  @Override
  public Condition defined(Question question) {
    return question.boards().cells().atLeast(2L + question.parameters().others());
  }

  @Override
  public String needs(Question question) {
    return "at least " + (2 + question.parameters().others()) + " cells";
  }

  @Override
  public Count count(Question question, Point size, Budget budget) {
    Board board = question.boards().at(size);
    Rational any =
        Pairs.eitherWay(question)
            .count(board, budget)
            .over(Rational.of(board.size() * (board.size() - 1L)));
    return Count.of(this == ANY_ATTACK_PROBABILITY ? any : Rational.ONE.minus(any));
  }

  @Override
  public boolean isQuick(Question question, Board board) {
    return Pairs.eitherWay(question).isQuick(board);
  }

  @Override
  public Derived derive(Question question, Budget budget) {
    return Pairs.eitherWay(question)
        .derive(budget)
        .map(pairs -> pairs.over(Pairs.all(question.boards())))
        .map(any -> this == ANY_ATTACK_PROBABILITY ? any : Expr.of(1).minus(any));
  }

  @Override
  public List<String> notes(Question question) {
    return Pairs.eitherWay(question).notes();
  }
}
