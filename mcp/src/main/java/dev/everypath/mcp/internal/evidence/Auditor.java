package dev.everypath.mcp.internal.evidence;

import dev.everypath.engine.internal.space.Strength;
import dev.everypath.frontends.internal.report.JsonOutput;
import dev.everypath.frontends.internal.report.Version;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Says why a conclusion is no evidence.
 *
 * @param mayRead says which sources can be compared with their digests
 * @param isSuperseded says whether text that came from no file has been replaced
 * @param environment the other programs that a proof would use now; empty if that is not known
 */
public record Auditor(Predicate<Path> mayRead, Predicate<Subject> isSuperseded, String environment) {
    public Auditor(Predicate<Path> mayRead, Predicate<Subject> isSuperseded) {
        this(mayRead, isSuperseded, "");
    }

    /** One reason. */
    public record Reason(String code, String detail) {}

    /** Empty if it shows that its property holds of the sources as they are now, and as the target asks. */
    public List<Reason> audit(Conclusion conclusion, @Nullable Demand target) {
        List<Reason> reasons = new ArrayList<>(staleness(conclusion.receipt().findings()));
        Findings findings = conclusion.receipt().findings();
        Claim claim = conclusion.claim();
        if (claim.fails()) {
            reasons.add(new Reason("violated", "the property fails"));
        } else if (conclusion.status() != Conclusion.Standing.VERIFIED || !claim.holds()) {
            reasons.add(new Reason(
                    "not_verified",
                    claim.holds()
                            ? "it is concluded as " + JsonOutput.spelling(conclusion.status())
                            : "it is " + claim.status()));
        }
        for (Gap gap : findings.gapsOf(claim.id())) {
            if (!GapKind.VIOLATED.is(gap) && (target == null || !target.accepts(gap))) {
                reasons.add(new Reason("incomplete", gap.code() + ": " + gap.detail()));
            }
        }
        if (target != null) {
            reasons.addAll(target.unmet(conclusion));
        }
        return reasons;
    }

    /** How a receipt lists the fairness that a check imposed. */
    public static String fairness(Strength strength) {
        return strength + " fairness";
    }

    public List<Reason> staleness(Findings findings) {
        List<Reason> reasons = new ArrayList<>();
        Subject subject = findings.subject();
        subject.sources()
                .forEach(source ->
                        source.staleness(mayRead).ifPresent(how -> reasons.add(new Reason("stale_source", how))));
        if (subject.path().equals(Subject.INLINE) && isSuperseded.test(subject)) {
            reasons.add(new Reason("stale_source", "another text has been checked under this name since"));
        }
        if (!findings.version().equals(Version.current())) {
            reasons.add(new Reason("stale_version", "it was checked by Everypath " + findings.version()));
        }
        String used = findings.bounds().getOrDefault(Findings.ENVIRONMENT, environment);
        if (!environment.isEmpty() && !used.equals(environment)) {
            reasons.add(new Reason("stale_proof_environment", "it was proved with " + used));
        }
        return reasons;
    }
}
