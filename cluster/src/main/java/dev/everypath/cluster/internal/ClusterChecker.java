package dev.everypath.cluster.internal;

import dev.everypath.cli.internal.Checker;
import dev.everypath.dsl.internal.check.Plan;
import dev.everypath.engine.internal.result.Report;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;

/** Starts Spark, and has it check a model exactly or with a swarm. */
final class ClusterChecker implements Checker {
    private static final String MASTER = "spark.master";

    private final ClusterOptions options;
    private final @Nullable JavaSparkContext shared;
    private final Tuning tuning;

    ClusterChecker(ClusterOptions options) {
        this(options, null, Tuning.USUAL);
    }

    /** With a context, it uses that one and leaves it running. */
    ClusterChecker(ClusterOptions options, @Nullable JavaSparkContext shared, Tuning tuning) {
        this.tuning = tuning;
        this.options = options;
        this.shared = shared;
    }

    @Override
    public Report check(Request request) {
        Plan plan = request.plan();
        boolean isSwarm = plan.options().hashing().isSwarm();
        if (!isSwarm && plan.options().hashing().isApproximate()) {
            throw ClusterOptions.misuse(
                    "a cluster stores states exactly, or else runs a swarm; leave out --store, or add --swarm");
        } else if (isSwarm
                && (options.checkpoint().isPresent() || options.partitions().isPresent())) {
            throw ClusterOptions.misuse("a swarm stores no states, so it takes no --checkpoint and no --partitions");
        }
        var unused = options.resumes();
        JavaSparkContext spark = shared == null ? start(configuration(isSwarm)) : shared;
        try (Jobs jobs = new Jobs(spark)) {
            return isSwarm ? new SparkSwarm(jobs, request).run() : new ExactCheck(jobs, options, request, tuning).run();
        } finally {
            if (shared == null) {
                spark.close();
            }
        }
    }

    private static JavaSparkContext start(SparkConf configuration) {
        try {
            return new JavaSparkContext(configuration);
        } catch (Exception failure) { // Scala throws checked exceptions without declaring them
            throw ClusterOptions.misuse("Spark cannot start with the master '" + configuration.get(MASTER) + "': "
                    + String.valueOf(failure.getMessage()).lines().findFirst().orElse(""));
        }
    }

    private SparkConf configuration(boolean isSwarm) {
        SparkConf configuration = new SparkConf()
                .setIfMissing("spark.app.name", "everypath")
                .setIfMissing("spark.log.level", "ERROR")
                .setIfMissing("spark.ui.showConsoleProgress", "false")
                // The blocks are arrays of words, which another serializer would not make smaller.
                .set("spark.serializer", "org.apache.spark.serializer.JavaSerializer");
        options.master().ifPresent(configuration::setMaster);
        if (!configuration.contains(MASTER)) {
            throw ClusterOptions.misuse("name a Spark master, as in --master 'local[2]'");
        }
        if (configuration.get(MASTER).matches("local(\\[.*])?")) {
            configuration
                    .setIfMissing("spark.ui.enabled", "false")
                    .setIfMissing("spark.driver.host", "127.0.0.1")
                    .setIfMissing("spark.driver.bindAddress", "127.0.0.1");
        } else if (!isSwarm && options.checkpoint().isEmpty()) {
            throw ClusterOptions.misuse(
                    "name a folder that every executor sees with --checkpoint, as in hdfs:///tmp/run1; the visited states are kept there");
        }
        return configuration;
    }
}
