/** Internal. Claims, and the verdicts on them. Only {@link valency.check.Judge} says "proved". */
@NullMarked
package valency.check;

import org.jspecify.annotations.NullMarked;
