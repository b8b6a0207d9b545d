package dev.everypath.engine.internal.ir;

import dev.everypath.engine.internal.space.Origin;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The code of a process, which starts at its first location. Each process has its own locals and channels.
 *
 * @param name empty for the only process of a model that has no notion of processes, such as a net
 * @param parameters the cells of locals that take a spawn's arguments
 * @param setup runs in the new process as part of its spawn, after the parameters are set; it spawns nothing
 * @param showsPid whether runs call a process {@code name:pid}; if not, the type has one process only
 */
public record ProcessType(
        String name,
        List<Expr.Read> parameters,
        List<Variable> locals,
        List<Channel> channels,
        List<Effect> setup,
        List<Location> locations,
        @Nullable Proviso proviso,
        @Nullable Origin origin,
        boolean showsPid) {
    public ProcessType(
            String name,
            List<Expr.Read> parameters,
            List<Variable> locals,
            List<Channel> channels,
            List<Effect> setup,
            List<Location> locations,
            @Nullable Proviso proviso,
            @Nullable Origin origin) {
        this(name, parameters, locals, channels, setup, locations, proviso, origin, true);
    }

    /** A condition that the guards of the process include and their texts do not show. It serves only to explain. */
    public record Proviso(Expr condition, String text) {}

    public ProcessType(String name, List<Variable> locals, List<Location> locations) {
        this(name, List.of(), locals, List.of(), List.of(), locations, null, null);
    }
}
