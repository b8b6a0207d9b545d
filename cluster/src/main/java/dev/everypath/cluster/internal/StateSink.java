package dev.everypath.cluster.internal;

/** Takes one state after another. It must copy what it keeps. */
@FunctionalInterface
interface StateSink {
    void accept(long[] words, int at, int length);
}
