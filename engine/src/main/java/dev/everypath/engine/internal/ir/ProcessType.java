package dev.everypath.engine.internal.ir;

import java.util.List;

/**
 * The code of a process, which starts at its first location. Each process has its own copy of the locals.
 *
 * @param name empty for the only process of a model that has no notion of processes, such as a net
 */
public record ProcessType(String name, List<Variable> locals, List<Location> locations) {}
