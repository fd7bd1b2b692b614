/**
 * Internal. Source positions, diagnostics, limits and the time budget; every package may use it.
 */
@NullMarked
package valency.base;

import org.jspecify.annotations.NullMarked;
