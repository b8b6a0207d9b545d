package dev.everypath.dsl;

/**
 * How many more faults a run may have. It keeps the search small, and lets a protocol make progress in the end. One
 * budget can serve several kinds of fault.
 *
 * <pre>{@code
 * @Action boolean lose(@From("network") Message message) { return faults.spend() && network.lose(message); }
 * }</pre>
 *
 * @since 0.1
 */
public final class FaultBudget {
    private int left;

    /**
     * Allows so many faults.
     *
     * @throws IllegalArgumentException if the number is negative
     */
    public FaultBudget(int faults) {
        if (faults < 0) {
            throw new IllegalArgumentException("a budget of " + faults + " faults is negative");
        }
        left = faults;
    }

    /** Pays for one fault. False if nothing is left. An action that then returns false has paid nothing. */
    public boolean spend() {
        if (left == 0) {
            return false;
        }
        left--;
        return true;
    }
}
