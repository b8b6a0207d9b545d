package dev.everypath.cluster.internal;

import dev.everypath.cli.internal.Checker;
import dev.everypath.cli.internal.Shipment;
import dev.everypath.dsl.internal.check.Plan;
import dev.everypath.dsl.internal.check.SearchSettings;
import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.internal.check.Verification;
import dev.everypath.engine.internal.ir.interpret.Interpreter;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.frontends.internal.report.Version;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.processor.internal.load.CompiledModel;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.spark.SparkFiles;
import org.apache.spark.broadcast.Broadcast;

/** A check whose safety search runs on Spark. */
record ExactCheck(Jobs jobs, ClusterOptions options, Checker.Request request, Tuning tuning) {
    private static final String NO_FORMULAS =
            "a cluster searches exactly only for safety; check this formula on one machine";

    Report run() {
        Plan asked = request.plan();
        List<String> warnings = new ArrayList<>();
        List<Goal> goals =
                asked.goals().stream().map(ExactCheck::unlessTemporal).toList();
        Plan plan = new Plan(asked.model(), goals, searchOptions(asked.model(), goals, warnings));
        Shipment shipment = request.shipment().get();
        Shelf shelf = shelf();
        Checkpoints checkpoints =
                new Checkpoints(shelf, asked.model().info().name(), key(shipment, plan), request.log());
        Broadcast<Workshop> workshop = jobs.spark.broadcast(
                new Workshop(shipment, goals, plan.options().reduce()));
        try {
            if (!options.resumes()) {
                checkpoints.requireNone();
            }
            SparkSearch.Campaign campaign = new SparkSearch.Campaign(
                    plan,
                    workshop,
                    checkpoints,
                    options.resumes(),
                    options.partitions().orElse(jobs.spark.defaultParallelism()),
                    tuning);
            AtomicReference<SparkSearch> search = new AtomicReference<>();
            Verification check = new Verification(plan.model(), goals, plan.options(), request.listener(), setting -> {
                search.set(new SparkSearch(setting, jobs, campaign));
                return Objects.requireNonNull(search.get());
            });
            request.onCancel().accept(check::cancel);
            Report report = check.run();
            SparkSearch done = search.get();
            if (done != null && report.warnings().stream().noneMatch(Interpreter::isOfAWrap)) {
                warnings.addAll(done.tally().warnings());
            }
            request.log()
                    .accept("Spark ran " + Wording.count(jobs.count(), "job") + ", and shuffled "
                            + Wording.count(jobs.shuffledBytes(), "byte"));
            if (options.checkpoint().isEmpty()) {
                shelf.delete("");
            }
            return report.warning(warnings);
        } catch (IOException e) {
            throw new Rejection("unwritable", shelf.folder(), shelf.folder() + " cannot be used: " + e);
        }
    }

    private static Goal unlessTemporal(Goal goal) {
        String advice = goal.kind() == Goal.Kind.CTL ? "" : ", or look for a violation with --swarm";
        return goal.temporal() == null ? goal : Goal.skipped(goal.id(), goal.kind(), goal.text(), NO_FORMULAS + advice);
    }

    private SearchOptions searchOptions(Checkable model, List<Goal> goals, List<String> warnings) {
        SearchOptions asked = request.plan().options();
        SearchSettings settings = new SearchSettings(asked);
        if (asked.order() == SearchOrder.DFS) {
            warnings.add("a cluster searches breadth first, whatever --search says");
        }
        // Under 'bfs', a reduced search would be followed by a whole one on the driver, for the shortest run.
        settings.reduce(asked.reduce() && asked.order() != SearchOrder.BFS);
        settings.order(asked.order() == SearchOrder.DFS ? SearchOrder.AUTO : asked.order());
        if (settings.options().reduce()
                && model instanceof CompiledModel
                && !canTravel(Verification.spaceForSafety(model, goals, settings.options()))) {
            settings.reduce(false);
            warnings.add(
                    "a cluster does not reduce by symmetry, as its executors could choose different states to stand for a class");
        }
        return settings.options();
    }

    private static boolean canTravel(StateSpace space) {
        try {
            return space.encoding().portable().isPresent();
        } catch (ModelFault toldByTheSearch) {
            return true;
        }
    }

    private Shelf shelf() {
        try {
            return Shelf.at(
                    options.checkpoint().isPresent()
                            ? options.checkpoint().get()
                            : Files.createTempDirectory(Path.of(SparkFiles.getRootDirectory()), "states")
                                    .toString(),
                    jobs.spark.hadoopConfiguration());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** All that decides which states are stored, in what form, and what the tally means. */
    private static String key(Shipment shipment, Plan plan) {
        SearchOptions search = plan.options();
        boolean countsSteps = search.budget().depth() < search.budget().states();
        // Symmetry is the only reduction of a Java model, and is off, so the depth budget cannot change its graph.
        boolean isWhole = !search.reduce() || plan.model() instanceof CompiledModel;
        List<Object> parts = new ArrayList<>(List.of(
                shipment.model(),
                isWhole ? "whole" : "reduced " + countsSteps + " " + Version.current(),
                search.sweep() && !plan.model().measures().isEmpty()));
        plan.goals().forEach(goal -> parts.add(List.of(goal.id(), goal.kind().name(), goal.text())));
        return Json.sha256(Json.compact(Json.tree(parts)));
    }
}
