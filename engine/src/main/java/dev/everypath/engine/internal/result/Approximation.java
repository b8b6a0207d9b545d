package dev.everypath.engine.internal.result;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.Optional;

/**
 * What a search that kept only hashes has probably missed.
 *
 * @param missChance the chance that some reachable state was not visited
 * @param table absent for a swarm, and for a search that left states out for another reason than its hashes
 * @param isWithinBounds whether the model's own bounds cut the search, so that this speaks of the states within them
 */
public record Approximation(double missChance, Optional<Table> table, boolean isWithinBounds) {
    public static final Approximation UNFINISHED = new Approximation(1, Optional.empty(), false);

    /** No estimate deserves more trust than this, and none may read as a proof. */
    private static final double LEAST_CHANCE = 1e-20;

    /**
     * The table at the end of a search.
     *
     * @param lostShare of the states that the search met, those expected to have been taken for others
     * @param fill the share of its bits or slots in use
     */
    public record Table(double lostShare, double fill) {}

    /** After a search that kept so many states, and is expected to have lost so many more. */
    public static Approximation of(long kept, double lost, double fill) {
        Table table = new Table(lost == 0 ? 0 : lost / (kept + lost), fill);
        return new Approximation(Math.max(LEAST_CHANCE, -Math.expm1(-lost)), Optional.of(table), false);
    }

    public static Approximation ofSwarm(double missChance) {
        return new Approximation(Math.max(LEAST_CHANCE, missChance), Optional.empty(), false);
    }

    public Approximation withinBounds() {
        return new Approximation(missChance, table, true);
    }

    /** Such as "the chance of a missed state is about 1 in 230,000". */
    public String describe() {
        String state = isWithinBounds ? "state within the model's bounds" : "state";
        if (missChance < 1e-12) {
            return "the chance of a missed " + state + " is below 1 in 10^12";
        } else if (missChance < 0.5) {
            return "the chance of a missed " + state + " is about " + share(missChance);
        }
        return "probably some " + state + " was missed"
                + table.map(known -> " (expect " + share(known.lostShare()) + " or more; the table is "
                                + (known.fill() < 0.01 ? "under 1%" : share(known.fill())) + " full)")
                        .orElse("");
    }

    private static String share(double share) {
        MathContext twoDigits = new MathContext(2);
        return share < 0.01
                ? String.format(Locale.ROOT, "1 in %,d", new BigDecimal(1 / share, twoDigits).longValue())
                : new BigDecimal(100 * share, twoDigits).toPlainString() + "%";
    }
}
