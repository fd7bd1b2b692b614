/** Internal. The results of a check as an article or a page. */
@NullMarked
package valency.render.report;

import org.jspecify.annotations.NullMarked;
