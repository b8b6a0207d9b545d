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
 */
public record Auditor(Predicate<Path> mayRead, Predicate<Subject> isSuperseded) {
    /** One reason. */
    public record Reason(String code, String detail) {}

    /** Empty if it shows that its property holds of the sources as they are now, and as the target asks. */
    public List<Reason> audit(Conclusion conclusion, Profile.@Nullable Target target) {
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
            target.shortfall(findings.states()).ifPresent(how -> reasons.add(new Reason("below_state_floor", how)));
        }
        for (Strength strength : Strength.values()) {
            if (target != null
                    && strength.compareTo(target.fairness()) > 0
                    && findings.assumptions().contains(fairness(strength))) {
                reasons.add(new Reason(
                        "profile_mismatch", "it assumes " + fairness(strength) + ", which the profile does not"));
            }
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
        return reasons;
    }
}
