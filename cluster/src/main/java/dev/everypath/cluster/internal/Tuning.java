package dev.everypath.cluster.internal;

/**
 * Where the driver's work ends and Spark's begins. Tests make both small.
 *
 * @param smallLayer the driver expands a layer of at most so many states itself
 * @param aheadWords it goes ahead until the states that it has met take so many words
 */
record Tuning(long smallLayer, long aheadWords) {
    static final Tuning USUAL = new Tuning(20_000, 200_000);
}
