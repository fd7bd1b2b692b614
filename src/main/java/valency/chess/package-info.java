/** Internal. Pieces, their moves in Betza's notation, boards, and families of boards. */
@NullMarked
package valency.chess;

import org.jspecify.annotations.NullMarked;
