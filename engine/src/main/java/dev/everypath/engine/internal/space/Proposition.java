package dev.everypath.engine.internal.space;

/** A condition on one state, with the words that reports use for it. */
public record Proposition(String text, Atom atom) {}
