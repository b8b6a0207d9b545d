/**
 * What a check answers: verdicts, the evidence for them, and the runs that show them.
 *
 * <p>Only Everypath implements these interfaces and extends this exception. A later version may add methods to them and
 * constants to an enum, so give a {@code switch} a default. Text that is meant for people may change.
 */
@NullMarked
package dev.everypath.engine;

import org.jspecify.annotations.NullMarked;
