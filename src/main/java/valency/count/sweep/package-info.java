/**
 * Internal. Frontier dynamic programming: decisions in a fixed order, merged where their futures
 * agree.
 */
@NullMarked
package valency.count.sweep;

import org.jspecify.annotations.NullMarked;
