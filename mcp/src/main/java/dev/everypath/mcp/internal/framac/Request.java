package dev.everypath.mcp.internal.framac;

import dev.everypath.mcp.internal.evidence.Gap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is to be analysed, and how.
 *
 * @param wp null if it is not to run, as is {@code eva}
 * @param known the gaps that are there before anything has run, such as that of a sandbox
 */
record Request(
        List<String> functions,
        @Nullable WpOptions wp,
        Eva.@Nullable Options eva,
        @Nullable CProfile profile,
        List<Gap> known) {
    boolean accepts(Gap gap) {
        return profile != null && profile.accepts(gap);
    }
}
