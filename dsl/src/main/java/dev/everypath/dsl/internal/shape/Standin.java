package dev.everypath.dsl.internal.shape;

/** Marks a collection of ours that takes the place of the user's own on the fast path. */
public interface Standin {}
