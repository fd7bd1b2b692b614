/** Internal. Domino tilings: the perfect matchings of a piece's graph. */
@NullMarked
package valency.count.tiling;

import org.jspecify.annotations.NullMarked;
