/** Internal. The command line: options in, results out, and no mathematics. */
@NullMarked
package valency.cli;

import org.jspecify.annotations.NullMarked;
