package dev.everypath.mcp.internal.evidence;

import dev.everypath.frontends.internal.expression.Spelling;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Audits conclusions together with all that they rely on, as the proof of a function does on its callees' contracts. */
public final class Reliance {
    private final Ledger ledger;
    private final Auditor auditor;
    private final @Nullable Demand demand;
    private final IdentityHashMap<Conclusion, List<Auditor.Reason>> alone = new IdentityHashMap<>();

    /**
     * The ids of what a conclusion relies on in vain, directly or not.
     *
     * @param unverified those without evidence
     * @param changed those whose evidence is for another contract
     */
    public record Blockers(Set<String> unverified, Set<String> changed) {
        public List<String> all() {
            return Stream.concat(unverified.stream(), changed.stream())
                    .distinct()
                    .toList();
        }
    }

    public Reliance(Ledger ledger, Auditor auditor, @Nullable Demand demand) {
        this.ledger = ledger;
        this.auditor = auditor;
        this.demand = demand;
    }

    public List<Auditor.Reason> audit(Conclusion conclusion) {
        List<Auditor.Reason> reasons = new ArrayList<>(auditAlone(conclusion));
        Blockers blockers = blockers(conclusion);
        if (!blockers.changed().isEmpty()) {
            reasons.add(new Auditor.Reason(
                    "stale_dependencies",
                    "it was proved with another contract of " + Spelling.list(blockers.changed())));
        }
        if (!blockers.unverified().isEmpty()) {
            reasons.add(new Auditor.Reason(
                    "unverified_callee", "there is no evidence for " + Spelling.list(blockers.unverified())));
        }
        return reasons;
    }

    public Blockers blockers(Conclusion conclusion) {
        return blockers(conclusion.subject(), conclusion.claim().uses());
    }

    /** Whether there is evidence for the contract with this digest, and for all that it relies on. */
    public boolean supports(Subject subject, String id, String offer) {
        return blockers(subject, Map.of(id, offer)).all().isEmpty();
    }

    private Blockers blockers(Subject subject, Map<String, String> uses) {
        Blockers blockers = new Blockers(new TreeSet<>(), new TreeSet<>());
        Set<Map.Entry<String, String>> seen = new HashSet<>(uses.entrySet());
        Deque<Map.Entry<String, String>> open = new ArrayDeque<>(uses.entrySet());
        while (!open.isEmpty()) {
            Map.Entry<String, String> use = open.pop();
            List<Claim> sound = ledger.allOn(subject, use.getKey())
                    .filter(one -> auditAlone(one).isEmpty())
                    .map(Conclusion::claim)
                    .toList();
            sound.stream()
                    .filter(claim -> use.getValue().equals(claim.terms().get(Claim.OFFERS)))
                    .findFirst()
                    .ifPresentOrElse(
                            claim -> claim.uses().entrySet().stream()
                                    .filter(seen::add)
                                    .forEach(open::add),
                            () -> (sound.isEmpty() ? blockers.unverified() : blockers.changed()).add(use.getKey()));
        }
        return blockers;
    }

    private List<Auditor.Reason> auditAlone(Conclusion conclusion) {
        return alone.computeIfAbsent(conclusion, one -> {
            boolean isAskedFor =
                    demand != null && demand.properties().stream().anyMatch(wanted -> wanted.is(one.claim()));
            return auditor.audit(one, isAskedFor ? demand : null);
        });
    }
}
