/** Internal. Finds the chains of equalities in LaTeX, Markdown and notebooks. */
@NullMarked
package valency.read.document;

import org.jspecify.annotations.NullMarked;
