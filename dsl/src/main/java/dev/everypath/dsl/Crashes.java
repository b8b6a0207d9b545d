package dev.everypath.dsl;

import dev.everypath.dsl.internal.crash.Memory;
import java.util.HashSet;
import java.util.Set;

/**
 * Which of the numbered nodes are down. At first none is. A node's own actions ask {@link #isUp}.
 *
 * <pre>{@code
 * @Action boolean crash(@IndexOf("nodes") int n) { return faults.spend() && crashes.crash(n, nodes[n], new Node()); }
 *
 * @Action boolean restart(@IndexOf("nodes") int n) { return crashes.restart(n); }
 * }</pre>
 *
 * @since 0.1
 */
public final class Crashes {
    private final Set<Integer> down = new HashSet<>();

    /** Makes one in which every node is up. */
    public Crashes() {}

    /**
     * The fault that a node goes down and loses its memory. False, with no change, if it is down already.
     *
     * @param node the node's number
     * @param state its component, in which each {@link LostOnCrash} field is reset
     * @param fresh a new instance of the same class, which gives up the values that those fields get
     * @throws IllegalArgumentException if {@code fresh} is not such an instance, or has no counterpart for such a field
     */
    public <N> boolean crash(int node, N state, N fresh) {
        if (!isUp(node)) {
            return false;
        }
        Memory.reset(state, fresh);
        down.add(node);
        return true;
    }

    /** Brings a node up again. False if it is not down. */
    public boolean restart(int node) {
        return down.remove(node);
    }

    /** Whether a node has never crashed, or has restarted since. */
    public boolean isUp(int node) {
        return !down.contains(node);
    }
}
