/** Internal. A comparison of pieces as text, data, LaTeX and plots. */
@NullMarked
package valency.render.compare;

import org.jspecify.annotations.NullMarked;
