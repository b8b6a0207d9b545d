package dev.everypath.mcp.internal.evidence;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * All that a receipt vouches for.
 *
 * @param version that of Everypath
 * @param assumptions what was taken for granted, such as fairness; each is named so that a changed one is another
 * @param bounds the budgets and the store
 * @param states for C, the number of goals
 * @param incomplete everything that weakens a pass
 */
public record Findings(
        String version,
        Subject subject,
        List<String> assumptions,
        Map<String, String> bounds,
        long states,
        List<Claim> properties,
        List<Gap> incomplete) {
    /** The bound that names the versions of other programs that took part. */
    public static final String ENVIRONMENT = "environment";

    public Optional<Claim> property(String id) {
        return properties.stream().filter(claim -> claim.id().equals(id)).findFirst();
    }

    public boolean has(GapKind kind) {
        return incomplete.stream().anyMatch(kind::is);
    }

    /** Those that bear on one property. */
    public List<Gap> gapsOf(String id) {
        return incomplete.stream()
                .filter(gap -> gap.properties().isEmpty() || gap.properties().contains(id))
                .toList();
    }

    /** With these properties alone. */
    Findings keeping(Predicate<Claim> isKept) {
        return new Findings(
                version,
                subject,
                assumptions,
                bounds,
                states,
                properties.stream().filter(isKept).toList(),
                incomplete);
    }

    public Findings with(List<Gap> more) {
        return new Findings(
                version,
                subject,
                assumptions,
                bounds,
                states,
                properties,
                Stream.concat(incomplete.stream(), more.stream()).toList());
    }
}
