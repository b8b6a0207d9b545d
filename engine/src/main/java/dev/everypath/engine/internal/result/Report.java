package dev.everypath.engine.internal.result;

import dev.everypath.engine.Result;
import dev.everypath.engine.Status;
import dev.everypath.engine.internal.space.ModelInfo;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Everything that one check found.
 *
 * @param measures the model's own figures, by id; present after a complete sweep
 * @param levels those of the safety search, if it went breadth first
 * @param modelError the run to the model's failure, even if every property had been decided before it
 */
public record Report(
        ModelInfo model,
        SearchSummary search,
        List<Verdict> properties,
        Map<String, Long> measures,
        Coverage firings,
        Levels levels,
        Optional<Trace> modelError,
        List<String> warnings)
        implements Result {

    /** The same with these warnings too. */
    public Report warning(List<String> more) {
        return new Report(
                model,
                search,
                properties,
                measures,
                firings,
                levels,
                modelError,
                Stream.concat(warnings.stream(), more.stream()).distinct().toList());
    }

    @Override
    public String modelName() {
        return model.name();
    }

    @Override
    public Verdict property(String id) {
        for (Verdict verdict : properties) {
            if (verdict.id().equals(id)) {
                return verdict;
            }
        }
        throw new IllegalArgumentException("No property '" + id + "' was checked. These were: "
                + properties.stream().map(Verdict::id).collect(Collectors.joining(", ")));
    }

    @Override
    public boolean isVerified() {
        return search.stop() != Stop.INVALID_MODEL
                && !properties.isEmpty()
                && properties.stream().allMatch(verdict -> verdict.status() == Status.VERIFIED);
    }

    @Override
    public boolean isComplete() {
        return search.stop() == Stop.COMPLETE;
    }

    @Override
    public long states() {
        return search.counters().states();
    }

    @Override
    public long transitions() {
        return search.counters().transitions();
    }

    @Override
    public Map<String, Long> coverage() {
        return firings.byName();
    }

    @Override
    public String toString() {
        return model.name() + " " + properties + ", " + states() + " states";
    }
}
