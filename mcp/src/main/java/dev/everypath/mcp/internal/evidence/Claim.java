package dev.everypath.mcp.internal.evidence;

import dev.everypath.engine.Evidence;
import dev.everypath.engine.Status;
import java.util.Map;

/**
 * A property and its verdict.
 *
 * @param own whether the model states it, so that one added under the same id cannot pass for it
 * @param requirement the one that it stands for, or empty
 * @param terms a digest of what each of its parts means in the source, so that a change behind an unchanged text shows
 */
public record Claim(
        String id,
        String kind,
        String text,
        boolean own,
        String requirement,
        String status,
        String evidence,
        Map<String, String> terms) {
    /** Whether it was shown to hold, whatever the gaps beside it. */
    public boolean holds() {
        return status.equals(Status.VERIFIED.toString()) && evidence.equals(Evidence.EXHAUSTIVE.toString());
    }

    public boolean fails() {
        return status.equals(Status.VIOLATED.toString());
    }
}
