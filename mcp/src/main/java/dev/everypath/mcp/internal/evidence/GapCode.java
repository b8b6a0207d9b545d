package dev.everypath.mcp.internal.evidence;

import java.util.List;

/** A kind of gap. */
public interface GapCode {
    String name();

    /** What to do about one. */
    String advice();

    default Gap gap(String detail, List<String> properties) {
        return new Gap(name(), detail, properties);
    }

    default Gap gap(String detail) {
        return gap(detail, List.of());
    }

    default boolean is(Gap gap) {
        return gap.code().equals(name());
    }
}
