package dev.everypath.mcp.internal.session;

import dev.everypath.mcp.internal.evidence.Profiles;
import dev.everypath.processor.internal.load.ClassPath;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the person who starts a server decides. No client can change it.
 *
 * @param isMcd whether it stands in for mcd: its seven tools, its reading of models, and no evidence
 * @param sessionBase null for a new temporary folder
 * @param javaClassPath null unless Java models may run
 */
public record Settings(
        boolean isMcd,
        @Nullable Path sessionBase,
        List<Path> allowRead,
        Allowance ceiling,
        int maxInputBytes,
        int maxOutputBytes,
        int concurrency,
        int maxWorkers,
        boolean cleansUp,
        @Nullable ClassPath javaClassPath,
        Profiles profiles,
        FramaC framaC) {
    /** How much of the tools for C it offers. */
    public enum FramaC {
        OFF,
        ANALYSES,
        ALSO_EXECUTES
    }

    public static final int DEFAULT_BYTES = 16 << 20;
    public static final int MOST_BYTES = 256 << 20;

    /** What the server calls itself. */
    public String name() {
        return isMcd ? "mcd" : "everypath";
    }
}
