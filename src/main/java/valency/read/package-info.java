/** Internal. Turns files and options into claims; every error carries its position. */
@NullMarked
package valency.read;

import org.jspecify.annotations.NullMarked;
