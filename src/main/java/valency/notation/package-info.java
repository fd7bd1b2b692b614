/** Internal. Prints expressions and conditions as machine syntax, plain text and LaTeX. */
@NullMarked
package valency.notation;

import org.jspecify.annotations.NullMarked;
