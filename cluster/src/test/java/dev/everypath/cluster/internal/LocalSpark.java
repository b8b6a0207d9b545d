package dev.everypath.cluster.internal;

import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/** A JVM can have one context, and starting it takes seconds. It has two threads, and tries each task up to three times. */
final class LocalSpark {
    static final JavaSparkContext CONTEXT = new JavaSparkContext(new SparkConf()
            .setMaster("local[2,3]")
            .setAppName("tests")
            .set("spark.ui.enabled", "false")
            .set("spark.driver.host", "127.0.0.1")
            .set("spark.driver.bindAddress", "127.0.0.1"));

    /** So that even a small model has rounds of both kinds, and tables that overflow. */
    static final Tuning EAGER = new Tuning(30, 200);

    private LocalSpark() {}
}
