/**
 * Valency for Java programs: start at {@link valency.Valency}. This package is the whole public
 * interface; every package below it is internal, and may change in any release.
 */
@NullMarked
package valency;

import org.jspecify.annotations.NullMarked;
