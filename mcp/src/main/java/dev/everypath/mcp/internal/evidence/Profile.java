package dev.everypath.mcp.internal.evidence;

import dev.everypath.engine.internal.space.Strength;
import dev.everypath.frontends.internal.report.Wording;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a person requires of a target.
 *
 * @param requirements those that must have evidence, beside any that the properties name
 */
public record Profile(String name, List<String> requirements, List<Target> models) {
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
            List<Wanted> properties) {
        public List<String> parameters() {
            return Subject.parameters(definitions, arguments, false);
        }

        public String title() {
            return Stream.concat(Stream.of(path, className), parameters().stream())
                    .filter(part -> !part.isEmpty())
                    .collect(Collectors.joining(" "));
        }

        /** A person has chosen the properties, so leaving out one of the model's own is no gap. */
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

        public boolean asksFor(Conclusion conclusion) {
            return is(conclusion.subject()) && properties.stream().anyMatch(wanted -> wanted.is(conclusion.claim()));
        }

        /** A record that was made in another working directory has the whole path. */
        boolean hasFileOf(Subject subject) {
            return subject.path().equals(path)
                    || subject.path().equals(Path.of(path).toAbsolutePath().toString());
        }

        /** A check that refuses overflow is a stricter one of the same instance. */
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
