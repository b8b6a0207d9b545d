package dev.everypath.cluster.internal;

import java.io.Serializable;
import java.util.List;

/**
 * A state at which something was found.
 *
 * @param goal the position of the one that it decides, or {@link #MODEL_ERROR} or {@link #DIVERGENCE}
 * @param remark for a divergence, what differed
 */
public record Sighting(int goal, long depth, List<Long> state, String remark) implements Serializable {
    static final int MODEL_ERROR = -1;
    /** The fast path and the plain one disagree. */
    static final int DIVERGENCE = -2;

    long[] words() {
        return state.stream().mapToLong(Long::longValue).toArray();
    }
}
