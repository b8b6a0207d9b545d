package dev.everypath.mcp.internal.evidence;

import dev.everypath.frontends.internal.expression.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What has changed from an earlier receipt. Each list of properties has their ids.
 *
 * @param flags the changes that could make a failure look like a pass
 */
public record Since(
        String receipt,
        List<String> sourcesChanged,
        List<String> newlyVerified,
        List<String> newlyUnverified,
        List<StatusChange> statusChanged,
        List<String> appeared,
        List<String> disappeared,
        List<String> strengthened,
        int unchangedCount,
        long statesBefore,
        List<Gap> flags) {
    /** A property with another verdict. */
    public record StatusChange(String id, String from, String to) {}

    public static Since between(Receipt earlier, Findings later) {
        return between(earlier, later, claim -> true);
    }

    public static Since between(Receipt earlier, Findings later, Predicate<Claim> isCompared) {
        Findings then = earlier.findings().keeping(isCompared);
        Findings now = later.keeping(isCompared);
        List<String> gained = new ArrayList<>();
        List<String> lost = new ArrayList<>();
        List<StatusChange> changes = new ArrayList<>();
        List<String> gone = new ArrayList<>();
        List<String> strengthened = new ArrayList<>();
        List<Gap> flags = new ArrayList<>();
        int unchanged = 0;
        for (Claim old : then.properties()) {
            Claim claim = successor(old, now).orElse(null);
            if (claim == null) {
                gone.add(old.id());
                continue;
            }
            Optional<String> weakening = weakening(old, claim);
            weakening.ifPresent(how -> flags.add(GapKind.PROPERTY_WEAKENED.gap(how, List.of(old.id()))));
            if (weakening.isEmpty() && !Implication.follows(claim, old)) {
                strengthened.add(old.id());
            }
            if (claim.holds() != old.holds()) {
                (claim.holds() ? gained : lost).add(old.id());
            }
            if (!claim.status().equals(old.status())) {
                changes.add(new StatusChange(old.id(), old.status(), claim.status()));
            } else if (weakening.isEmpty() && claim.text().equals(old.text())) {
                unchanged++;
            }
        }
        if (!gone.isEmpty()) {
            flags.add(GapKind.PROPERTY_DROPPED.gap("no longer checked: " + Spelling.list(gone), gone));
        }
        List<String> added = addedAssumptions(then, now);
        if (!added.isEmpty()) {
            flags.add(GapKind.ASSUMPTION_ADDED.gap("new or changed: " + Spelling.list(added)));
        }
        List<String> appeared = now.properties().stream()
                .map(Claim::id)
                .filter(id -> then.property(id).isEmpty())
                .toList();
        return new Since(
                earlier.sha256(),
                changedSources(then.subject(), now.subject()),
                gained,
                lost,
                changes,
                appeared,
                gone,
                strengthened,
                unchanged,
                then.states(),
                flags);
    }

    /** The command line numbers the properties that it adds, so their ids shift. */
    private static Optional<Claim> successor(Claim old, Findings now) {
        Predicate<Claim> isAlike =
                claim -> claim.kind().equals(old.kind()) && claim.text().equals(old.text());
        Optional<Claim> namesake = now.property(old.id());
        return old.own() || old.text().isEmpty()
                ? namesake
                : namesake.filter(isAlike)
                        .or(() -> now.properties().stream().filter(isAlike).findFirst())
                        .or(() -> namesake);
    }

    /** A change that cannot be shown to keep all of the old promise counts as weakening it. */
    private static Optional<String> weakening(Claim old, Claim claim) {
        if (!Implication.follows(old, claim)) {
            return Optional.of("'" + old.id() + "' was " + statement(old) + ", which " + statement(claim)
                    + " is not shown to imply");
        }
        boolean isSameText = old.text().equals(claim.text());
        List<String> changed = old.meaning().keySet().stream()
                .filter(term -> (isSameText || claim.terms().containsKey(term))
                        && !Objects.equals(old.terms().get(term), claim.terms().get(term)))
                .toList();
        return changed.isEmpty()
                ? Optional.empty()
                : Optional.of("'" + old.id() + "' rests on something that is gone or means something else now: "
                        + Spelling.list(changed));
    }

    private static String statement(Claim claim) {
        return claim.text().isEmpty() ? "the model's own " + claim.kind() : claim.kind() + " '" + claim.text() + "'";
    }

    /** Another instance of a model, smaller or without the faulty part, is an assumption too. */
    private static List<String> addedAssumptions(Findings then, Findings now) {
        List<String> added = new ArrayList<>(now.assumptions());
        added.removeAll(then.assumptions());
        Subject before = then.subject();
        Subject after = now.subject();
        if (!after.continues(before)) {
            added.add("the model is " + after.title() + " and was " + before.title());
        }
        return added;
    }

    private static List<String> changedSources(Subject before, Subject after) {
        return Stream.concat(
                        after.sources().stream()
                                .filter(source -> !before.sources().contains(source)),
                        before.sources().stream()
                                .filter(source -> !after.sources().contains(source)))
                .map(SourceFile::path)
                .distinct()
                .toList();
    }
}
