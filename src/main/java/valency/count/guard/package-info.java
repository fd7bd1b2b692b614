/** Internal. Independence and domination: the best placements, and how many there are. */
@NullMarked
package valency.count.guard;

import org.jspecify.annotations.NullMarked;
