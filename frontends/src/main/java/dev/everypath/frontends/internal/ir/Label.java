package dev.everypath.frontends.internal.ir;

import java.util.List;

/** A name for some locations of the process type with this index. */
public record Label(int type, String name, List<Integer> locations) {}
