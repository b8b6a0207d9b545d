package dev.everypath.dsl.internal.history;

/** An operation with its response. It precedes those whose start is greater than its end. */
public record Completed<O, R>(int start, int end, int client, O operation, R result) {}
