package dev.everypath.engine.internal.space;

/** What a model is made of: a program in the IR or, for a model that has none, a {@link ModelOutline}. */
public interface Definition {}
