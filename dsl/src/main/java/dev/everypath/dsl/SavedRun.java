package dev.everypath.dsl;

import dev.everypath.dsl.internal.check.CheckReturnValue;
import dev.everypath.engine.InputException;
import dev.everypath.engine.Result;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.frontends.internal.saved.RunReader;
import dev.everypath.frontends.internal.saved.RunWriter;
import dev.everypath.frontends.internal.saved.StoredRun;
import dev.everypath.frontends.internal.saved.StoredStep;
import dev.everypath.frontends.internal.source.OutputFile;
import java.nio.file.Path;
import java.util.Objects;

/**
 * A run by the names and arguments of its actions, to keep in a file and to {@linkplain Check#replay replay} later.
 *
 * <pre>{@code
 * SavedRun.of(result, "noStaleWrite").write(Path.of("src/test/resources/stale-write.run.json"));
 * }</pre>
 *
 * @since 0.1
 */
@CheckReturnValue
public final class SavedRun {
    private final StoredRun stored;

    private SavedRun(StoredRun stored) {
        this.stored = stored;
    }

    /**
     * The counterexample or the witness of a property.
     *
     * @throws IllegalArgumentException if the property was not checked, or has no run
     */
    public static SavedRun of(Result result, String id) {
        Report report = (Report) Objects.requireNonNull(result, "result");
        Verdict verdict = report.property(id);
        Trace run = verdict.run()
                .orElseThrow(() -> new IllegalArgumentException(
                        "'" + id + "' is " + verdict.status() + ", and has no run to save"));
        return new SavedRun(StoredRun.of(
                report.modelName(), verdict.goal(), report.search().options().fairness(), run));
    }

    /**
     * Reads a run that this or an earlier version has saved.
     *
     * @throws InputException if the file cannot be read, or holds no saved run
     */
    public static SavedRun read(Path file) {
        return new SavedRun(RunReader.read(file));
    }

    /**
     * Writes it as JSON, whole or not at all, and makes the folders that are missing.
     *
     * @throws InputException if the file cannot be written
     */
    public void write(Path file) {
        new OutputFile(file).write(out -> RunWriter.write(stored, out));
    }

    StoredRun stored() {
        return stored;
    }

    /** Its steps, such as {@code [ask(0), tick]}. */
    @Override
    public String toString() {
        return stored.steps().stream().map(StoredStep::text).toList().toString();
    }
}
