/** Internal. LaTeX that compiles with pdflatex and fits the page. */
@NullMarked
package valency.render.latex;

import org.jspecify.annotations.NullMarked;
