package valency.derive;

import java.util.Optional;
import valency.algebra.Integers;
import valency.base.Limits;
import valency.chess.Move;

/** The distances first, first + stride, ... up to last, counted in a direction's shortest step. */
record Line(long first, long stride, long last) {
  static final long ENDLESS = Long.MAX_VALUE;

  Line {
    last = last == ENDLESS ? last : last - (last - first) % stride;
    stride = last == first ? first : stride;
  }

  static Line of(Move move) {
    long step = move.step().length();
    return new Line(step, step, move.isUnlimited() ? ENDLESS : step * move.range());
  }

  /** The common distances of two lines that each hold the multiples of their first. */
  Optional<Line> meet(Line other) {
    long step = Integers.lcm(first, other.first);
    long end = Math.min(last, other.last);
    Limits.require((double) Math.min(step, end), Limits.RIDE, "a common multiple of steps");
    return step > end ? Optional.empty() : Optional.of(new Line(step, step, end));
  }

  boolean holds(long distance) {
    return distance >= first && distance <= last && (distance - first) % stride == 0;
  }
}
