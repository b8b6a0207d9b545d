package dev.everypath.engine.internal.space;

/** A number that depends on one state; as a condition, true unless zero. Only the model that made it can read it. */
public interface Atom {}
