package dev.everypath.mcp.internal.assess;

import dev.everypath.engine.internal.check.Verification;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.ModelInfo;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.frontends.internal.report.JsonOutput;
import dev.everypath.frontends.internal.report.Version;
import dev.everypath.mcp.internal.evidence.Auditor;
import dev.everypath.mcp.internal.evidence.Claim;
import dev.everypath.mcp.internal.evidence.Findings;
import dev.everypath.mcp.internal.evidence.Gap;
import dev.everypath.mcp.internal.evidence.SourceFile;
import dev.everypath.mcp.internal.evidence.Subject;
import dev.everypath.processor.internal.load.CompiledModel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Puts together what a receipt says of one check.
 *
 * @param parameters see {@link Subject#parameters}
 * @param requirements by the ids of the properties that stand for them
 * @param isChosen whether the properties were listed one by one, so that none is there by default
 * @param inlineName what the model is called if it came from no file
 */
public record Assessment(
        Checkable model,
        @Nullable String inlineName,
        List<String> parameters,
        Map<String, String> requirements,
        boolean isChosen) {
    /** It may run one more search, which it hands to {@code watcher} first so that it can be cancelled. */
    public Findings of(Report report, Consumer<Verification> watcher) {
        Meaning meaning = new Meaning(model);
        SearchOptions options = report.search().options();
        List<Claim> claims = new ArrayList<>();
        for (Verdict verdict : report.properties()) {
            Goal goal = verdict.goal();
            claims.add(new Claim(
                    goal.id(),
                    JsonOutput.spelling(goal.kind()),
                    goal.text(),
                    meaning.isOwn(goal),
                    requirements.getOrDefault(goal.id(), ""),
                    verdict.status().toString(),
                    verdict.evidence().toString(),
                    meaning.terms(goal)));
        }
        List<String> assumptions = new ArrayList<>();
        for (Strength strength : List.of(Strength.WEAK, Strength.STRONG)) {
            if (options.fairness().compareTo(strength) >= 0) {
                assumptions.add(Auditor.fairness(strength));
            }
        }
        assumptions.addAll(meaning.assumptions());
        List<Gap> gaps = new Gaps(model, meaning, report)
                .find(!isChosen && !meaning.hasAssertions(), new Premises(model, meaning).neverMet(report, watcher));
        return new Findings(Version.current(), subject(), assumptions, bounds(options), report.states(), claims, gaps);
    }

    private Subject subject() {
        ModelInfo info = model.info();
        List<SourceFile> sources = new ArrayList<>();
        for (ModelInfo.Input input : info.inputs()) {
            if (!input.kind().equals("class")) {
                boolean isInline = sources.isEmpty() && inlineName != null;
                sources.add(new SourceFile(
                        isInline ? Subject.INLINE : SourceFile.name(Path.of(input.path())), input.sha256()));
            }
        }
        String path = sources.isEmpty()
                ? "class " + info.inputs().get(0).path()
                : sources.get(0).path();
        if (model instanceof CompiledModel java) {
            java.classPath().entries().stream()
                    .filter(Files::exists)
                    .map(SourceFile::of)
                    .forEach(sources::add);
        }
        return new Subject(inlineName == null ? info.name() : inlineName, path, parameters, sources);
    }

    private static Map<String, String> bounds(SearchOptions options) {
        Budget budget = options.budget();
        Map<String, String> bounds = new LinkedHashMap<>();
        bounds.put("states", limit(budget.states()));
        bounds.put("depth", limit(budget.depth()));
        bounds.put("ms", limit(budget.millis()));
        bounds.put("memory_bytes", limit(budget.memoryBytes()));
        bounds.put("store", JsonOutput.spelling(options.hashing().storeInUse()));
        bounds.put("reduce", options.reduce() ? "auto" : "none");
        return bounds;
    }

    private static String limit(long limit) {
        return limit == Budget.UNLIMITED ? "none" : Long.toString(limit);
    }
}
