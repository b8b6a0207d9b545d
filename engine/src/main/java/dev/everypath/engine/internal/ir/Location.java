package dev.everypath.engine.internal.ir;

import java.util.List;

/**
 * A control point of a process.
 *
 * @param validEnd whether a process may stay here for ever without that being a deadlock
 */
public record Location(List<Edge> edges, boolean validEnd) {}
