/**
 * Internal. Exact numbers, expressions, and their comparison for all sizes at once. This is the
 * base that a proof trusts; it knows nothing of chess.
 */
@NullMarked
package valency.algebra;

import org.jspecify.annotations.NullMarked;
