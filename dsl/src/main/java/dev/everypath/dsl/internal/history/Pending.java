package dev.everypath.dsl.internal.history;

/** An operation that has had no response. The start comes first, so that a set of these is shown in order of time. */
public record Pending<O>(int start, int client, O operation) {}
