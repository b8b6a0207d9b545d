package dev.everypath.cluster.internal;

import dev.everypath.cli.internal.Shipment;
import dev.everypath.dsl.internal.check.Plan;
import dev.everypath.dsl.internal.check.SearchSettings;
import dev.everypath.engine.internal.parallel.DeepStack;
import dev.everypath.engine.internal.space.Goal;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.spark.SparkFiles;
import org.jspecify.annotations.Nullable;

/**
 * Gives the tasks in one executor a model each. It is broadcast, so an executor has one, and a model that has been read
 * and compiled serves task after task.
 */
final class Workshop implements Serializable {
    private final Shipment shipment;
    private final List<String> ids;
    private final Map<String, Goal.Kind> skipped;
    private final boolean reduces;
    private transient @Nullable Path folder;
    private transient @Nullable Plan sharable;
    private transient @Nullable Deque<Expander> idle;

    /** A task finds each of these goals again by its id, unless it is skipped. */
    Workshop(Shipment shipment, List<Goal> goals, boolean reduces) {
        this.shipment = shipment;
        this.ids = goals.stream().map(Goal::id).toList();
        this.skipped = goals.stream()
                .filter(goal -> goal.skipReason() != null && goal.atom() == null)
                .collect(Collectors.toMap(Goal::id, Goal::kind));
        this.reduces = reduces;
    }

    /** A copy of the model that shares nothing with another, not even the statics of its classes. */
    Plan plan() {
        Plan all = shipment.open(unpacked());
        Map<String, Goal> byId = all.goals().stream().collect(Collectors.toMap(Goal::id, goal -> goal));
        SearchSettings settings = new SearchSettings(all.options());
        settings.reduce(reduces);
        return new Plan(
                all.model(),
                ids.stream()
                        .map(id -> skipped.containsKey(id)
                                ? Goal.skipped(id, skipped.get(id), "", "it is not looked for")
                                : Objects.requireNonNull(byId.get(id), id))
                        .toList(),
                settings.options());
    }

    /** Tasks share the classes of a Java model if they safely can, since the JIT would compile each copy anew. */
    synchronized Expander borrow() {
        Expander ready = idle().poll();
        if (ready != null) {
            return ready;
        }
        Plan plan = sharable == null ? plan() : sharable;
        Expander made = DeepStack.call(() -> new Expander(plan));
        sharable = (made.space.runsUserCode() && made.space.isThreadSafe()) ? plan : null;
        return made;
    }

    /** Only after a task that has gone well. */
    synchronized void giveBack(Expander expander) {
        idle().push(expander);
    }

    /** A message about the model, with the paths that the user knows. */
    String atHome(String message) {
        return message.replace(unpacked().resolve("root").toString(), "");
    }

    private Deque<Expander> idle() {
        if (idle == null) {
            idle = new ArrayDeque<>();
        }
        return idle;
    }

    /** Spark removes its own folder when the application ends. */
    private synchronized Path unpacked() {
        try {
            if (folder == null) {
                Path made = Files.createTempDirectory(
                        Path.of(SparkFiles.getRootDirectory()).toAbsolutePath().normalize(), "everypath");
                shipment.unpack(made);
                folder = made;
            }
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
