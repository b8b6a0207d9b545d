package dev.everypath.mcp.internal.evidence;

import dev.everypath.mcp.internal.evidence.Auditor.Reason;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Which properties have fresh evidence, and why the others have none.
 *
 * @param complete whether there is something to cover, all of it is covered, and every record could be read
 * @param requirementsWithoutEvidence those that no property stands for, or that one without evidence does
 */
public record CoverageTable(
        boolean complete,
        int covered,
        int total,
        List<Row> rows,
        List<String> requirementsWithEvidence,
        List<String> requirementsWithoutEvidence,
        List<String> unreadable) {
    /**
     * One property of one model.
     *
     * @param status {@code verified} only if there is no reason against it
     * @param receipt the digest of the one behind it; empty if there is none
     * @param flags how it has been weakened since it was first concluded
     */
    public record Row(
            String profile,
            String model,
            String property,
            String requirement,
            String status,
            List<Reason> reasons,
            String receipt,
            List<String> flags) {}

    /** With {@code others}, also the conclusions that none of the profiles asks for. */
    public static CoverageTable of(Ledger ledger, List<Profile> profiles, boolean others, Auditor auditor) {
        List<Row> rows = new ArrayList<>();
        Set<String> requirements = new LinkedHashSet<>();
        Set<Conclusion> used = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Profile profile : profiles) {
            requirements.addAll(profile.requirements());
            for (Demand target : profile.demands()) {
                Reliance reliance = new Reliance(ledger, auditor, target);
                for (Profile.Wanted wanted : target.properties()) {
                    List<Conclusion> fitting = ledger.conclusions().stream()
                            .filter(one -> target.is(one.subject()) && wanted.is(one.claim()))
                            .toList();
                    used.addAll(fitting);
                    rows.add(best(fitting.stream()
                                    .map(one -> row(
                                            profile.name(),
                                            wanted.id(),
                                            wanted.requirement(),
                                            one,
                                            reliance.audit(one))))
                            .orElseGet(() -> missing(profile, target, wanted, ledger)));
                }
            }
        }
        Reliance unasked = new Reliance(ledger, auditor, null);
        Map<List<String>, List<Row>> rest = new LinkedHashMap<>();
        for (Conclusion one : ledger.conclusions()) {
            if (others && !used.contains(one)) {
                rest.computeIfAbsent(
                                List.of(
                                        one.subject().key(),
                                        one.property(),
                                        one.claim().text()),
                                first -> new ArrayList<>())
                        .add(row("", one.property(), "", one, unasked.audit(one)));
            }
        }
        rest.values().forEach(alike -> rows.add(best(alike.stream()).orElseThrow()));
        return summed(rows, requirements, ledger.unreadable());
    }

    public boolean hasViolation() {
        return rows.stream().anyMatch(row -> row.status().equals("violated"));
    }

    /** A fresh counterexample outweighs a pass under other assumptions. */
    private static Optional<Row> best(Stream<Row> rows) {
        return rows.min(Comparator.comparing((Row row) -> !row.status().equals("violated"))
                .thenComparing(row -> row.reasons().size()));
    }

    private static Row row(String profile, String id, String requirement, Conclusion conclusion, List<Reason> reasons) {
        boolean isFresh = reasons.stream().noneMatch(reason -> reason.code().startsWith("stale_"));
        String status =
                reasons.isEmpty() ? "verified" : isFresh && conclusion.claim().fails() ? "violated" : "gap";
        return new Row(
                profile,
                conclusion.subject().title(),
                id,
                requirement.isEmpty() ? conclusion.claim().requirement() : requirement,
                status,
                reasons,
                conclusion.receipt().sha256(),
                conclusion.flags());
    }

    private static Row missing(Profile profile, Demand target, Profile.Wanted wanted, Ledger ledger) {
        Reason reason = ledger.conclusions().stream()
                .filter(one -> target.hasFileOf(one.subject())
                        && (one.property().equals(wanted.id()) || wanted.is(one.claim())))
                .findFirst()
                .map(near -> new Reason(
                        target.codeOfMismatch(),
                        target.is(near.subject())
                                ? "the evidence is for another property: "
                                        + near.claim().text()
                                : "the evidence is for " + near.subject().title() + ", not for " + target.title()))
                .orElse(new Reason("missing_conclusion", "there is no evidence"));
        return new Row(
                profile.name(),
                target.title(),
                wanted.id(),
                wanted.requirement(),
                "gap",
                List.of(reason),
                "",
                List.of());
    }

    private static CoverageTable summed(List<Row> rows, Set<String> requirements, List<String> unreadable) {
        rows.stream().map(Row::requirement).filter(name -> !name.isEmpty()).forEach(requirements::add);
        List<String> met = new ArrayList<>();
        List<String> unmet = new ArrayList<>();
        for (String requirement : requirements) {
            List<Row> own = rows.stream()
                    .filter(row -> row.requirement().equals(requirement))
                    .toList();
            (!own.isEmpty() && own.stream().allMatch(row -> row.reasons().isEmpty()) ? met : unmet).add(requirement);
        }
        int covered = (int) rows.stream().filter(row -> row.reasons().isEmpty()).count();
        return new CoverageTable(
                !rows.isEmpty() && covered == rows.size() && unmet.isEmpty() && unreadable.isEmpty(),
                covered,
                rows.size(),
                rows,
                met,
                unmet,
                unreadable);
    }
}
