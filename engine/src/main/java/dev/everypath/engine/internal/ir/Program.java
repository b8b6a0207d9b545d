package dev.everypath.engine.internal.ir;

import dev.everypath.engine.internal.space.Definition;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A whole model: processes that take turns.
 *
 * @param setup makes the initial state from the variables' initial values; it spawns the first processes
 * @param scratch globals that are no part of a stored state: each move ends by setting them to 0
 * @param priority a scalar among the locals of every type; a process moves, or receives in a rendezvous, only if none
 *     with a higher value is ready to
 */
public record Program(
        List<Variable> globals,
        List<Channel> channels,
        List<ProcessType> types,
        List<Effect> setup,
        List<Variable> scratch,
        @Nullable Variable priority,
        @Nullable Monitor monitor)
        implements Definition {

    /** Spawning one more is a model error. */
    public static final int MAX_PROCESSES = 255;

    /**
     * An automaton that the edges' effects move. While any process is alive, an end is valid only if the automaton's is.
     *
     * @param location a global scalar
     */
    public record Monitor(Variable location, Set<Integer> validEnds) {}

    /** A program without a monitor. */
    public Program(
            List<Variable> globals,
            List<Channel> channels,
            List<ProcessType> types,
            List<Effect> setup,
            List<Variable> scratch,
            @Nullable Variable priority) {
        this(globals, channels, types, setup, scratch, priority, null);
    }

    /** A program without channels, that starts one process for each of these indices into {@code types}. */
    public Program(List<Variable> globals, List<ProcessType> types, List<Integer> initialProcesses) {
        this(globals, List.of(), types, spawnAll(initialProcesses), List.of(), null);
    }

    private static List<Effect> spawnAll(List<Integer> types) {
        List<Effect> spawns = new ArrayList<>();
        for (int type : types) {
            spawns.add(new Effect.Spawn(type, List.of()));
        }
        return spawns;
    }
}
