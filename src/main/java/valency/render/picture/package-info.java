/** Internal. Pictures as lists of marks, and their TikZ, SVG and PNG. */
@NullMarked
package valency.render.picture;

import org.jspecify.annotations.NullMarked;
