/** What a check answers: verdicts, the evidence for them, and the runs that show them. */
@NullMarked
package dev.everypath.engine;

import org.jspecify.annotations.NullMarked;
