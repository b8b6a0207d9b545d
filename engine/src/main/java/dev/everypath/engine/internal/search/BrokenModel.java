package dev.everypath.engine.internal.search;

import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.StateSpace;
import java.util.List;

/** The model is invalid, and this run shows it. */
public final class BrokenModel extends RuntimeException {
    private final transient Trace run;

    public BrokenModel(Trace run) {
        super(null, null, false, false);
        this.run = run;
    }

    public static BrokenModel withoutInitialState() {
        Fault none = new Fault(Fault.Kind.MODEL_ERROR, "the model has no initial state", null);
        return new BrokenModel(new Trace(null, null, List.of(), none, true));
    }

    /** For a model whose fast path has failed before it had an initial state. */
    public static BrokenModel atTheStart(StateSpace space, Brake brake) {
        return new BrokenModel(new Replay(space, List.of(), true, brake).confirmModelError(List.of()));
    }

    public Trace run() {
        return run;
    }
}
