/**
 * Internal. The only door to Symja. It takes polynomials, never text, and its answers are
 * proposals.
 */
@NullMarked
package valency.symja;

import org.jspecify.annotations.NullMarked;
