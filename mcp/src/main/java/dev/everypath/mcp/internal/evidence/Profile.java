package dev.everypath.mcp.internal.evidence;

import dev.everypath.engine.internal.space.Strength;
import dev.everypath.frontends.internal.report.Wording;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a person requires of a target.
 *
 * @param requirements those that must have evidence, beside any that the properties name
 * @param program the C code, if it has any
 */
public record Profile(String name, List<String> requirements, List<Target> models, Optional<Demand> program) {
    public List<Demand> demands() {
        return Stream.<Demand>concat(models.stream(), program.stream()).toList();
    }

    /**
     * One instance of a model.
     *
     * @param path as {@link SourceFile#name} gives it
     * @param className which of a Java file's models; may be empty
     * @param fairness the most that may be assumed
     * @param accepted the codes of gaps that do not count
     */
    public record Target(
            String path,
            List<String> definitions,
            String className,
            List<String> arguments,
            Strength fairness,
            long minStates,
            List<String> accepted,
            List<Wanted> properties)
            implements Demand {
        public List<String> parameters() {
            return Subject.parameters(definitions, arguments, false);
        }

        @Override
        public String title() {
            return Stream.concat(Stream.of(path, className), parameters().stream())
                    .filter(part -> !part.isEmpty())
                    .collect(Collectors.joining(" "));
        }

        /** A person has chosen the properties, so leaving out one of the model's own is no gap. */
        @Override
        public boolean accepts(Gap gap) {
            return accepted.contains(gap.code()) || GapKind.PROPERTY_SKIPPED.is(gap);
        }

        /** What is wrong with this number of states, if anything. */
        public Optional<String> shortfall(long states) {
            return states < minStates
                    ? Optional.of(Wording.count(states, "state") + ", and the profile expects at least "
                            + Wording.number(minStates))
                    : Optional.empty();
        }

        @Override
        public List<Auditor.Reason> unmet(Conclusion conclusion) {
            Findings findings = conclusion.receipt().findings();
            List<Auditor.Reason> reasons = new ArrayList<>();
            shortfall(findings.states()).ifPresent(how -> reasons.add(new Auditor.Reason("below_state_floor", how)));
            for (Strength strength : Strength.values()) {
                if (strength.compareTo(fairness) > 0 && findings.assumptions().contains(Auditor.fairness(strength))) {
                    reasons.add(new Auditor.Reason(
                            "profile_mismatch",
                            "it assumes " + Auditor.fairness(strength) + ", which the profile does not"));
                }
            }
            return reasons;
        }

        @Override
        public String codeOfMismatch() {
            return "profile_mismatch";
        }

        public boolean asksFor(Conclusion conclusion) {
            return is(conclusion.subject()) && properties.stream().anyMatch(wanted -> wanted.is(conclusion.claim()));
        }

        /** A record that was made in another working directory has the whole path. */
        @Override
        public boolean hasFileOf(Subject subject) {
            return subject.path().equals(path)
                    || subject.path().equals(Path.of(path).toAbsolutePath().toString());
        }

        /** A check that refuses overflow is a stricter one of the same instance. */
        @Override
        public boolean is(Subject subject) {
            String name = className.isEmpty()
                    ? subject.name()
                    : className.substring(Math.max(className.lastIndexOf('.'), className.lastIndexOf('$')) + 1);
            return hasFileOf(subject)
                    && subject.name().equals(name)
                    && (subject.parameters().equals(parameters())
                            || subject.parameters().equals(Subject.parameters(definitions, arguments, true)));
        }
    }

    /**
     * A property.
     *
     * @param kind empty for one of the model's own, as is the text
     */
    public record Wanted(String id, String kind, String text, String requirement) {
        /** The command line numbers the properties that it adds, so those are known by their texts. */
        boolean is(Claim claim) {
            return kind.isEmpty()
                    ? claim.own() && claim.id().equals(id)
                    : claim.kind().equals(kind) && claim.text().strip().equals(text.strip());
        }
    }
}
