package dev.everypath.engine.internal.ir.interpret;

import dev.everypath.engine.internal.ir.Location;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.Parcel;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.space.Traffic;
import dev.everypath.engine.internal.space.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A state of a program: its own frame, then one for each live process in pid order. */
public final class IrState implements PlainState {
    private final Interpreter interpreter;
    private final List<Frame> frames;

    public IrState(Interpreter interpreter, List<Frame> frames) {
        this.interpreter = interpreter;
        this.frames = frames;
    }

    public List<Frame> frames() {
        return frames;
    }

    @Override
    public List<Move> moves() {
        return moves(Observer.NONE);
    }

    public List<Move> moves(Observer observer) {
        return interpreter.moves(this, observer);
    }

    /** The moves that one process begins, with no timeout. */
    public List<Move> movesOf(Owner process, Observer observer) {
        return new Moves(observer).of(process, this);
    }

    /** How many messages the channel with this id holds; 0 if there is none. */
    public int channelLength(int id) {
        Optional<Queue> queue = new Machine(this, Observer.NONE).findChannel(id);
        return queue.isPresent() ? queue.get().length() : 0;
    }

    /** How many it can hold; 0 if there is none. */
    public int channelCapacity(int id) {
        Optional<Queue> queue = new Machine(this, Observer.NONE).findChannel(id);
        return queue.isPresent() ? queue.get().channel().capacity() : 0;
    }

    @Override
    public long evaluate(int atom) {
        return new Evaluator(new Machine(this, Observer.NONE), Owner.PROGRAM, false)
                .value(interpreter.atoms().get(atom));
    }

    @Override
    public boolean isValidEnd() {
        for (Frame process : processes()) {
            if (!location(process).validEnd()) {
                return false;
            }
        }
        return !awaitsMonitor();
    }

    /** Whether the program's monitor alone would keep this from being a valid end. */
    boolean awaitsMonitor() {
        Program.Monitor monitor = interpreter.program().monitor();
        return monitor != null
                && !processes().isEmpty()
                && !monitor.validEnds()
                        .contains(new Machine(this, Observer.NONE).read(Owner.PROGRAM, monitor.location(), 0));
    }

    @Override
    public boolean isCut() {
        return false;
    }

    @Override
    public Map<String, Value> variables() {
        return new StateText(this).variables(null);
    }

    /** Cells are compared only among the same processes: the name of a channel depends on which are alive. */
    @Override
    public Map<String, Value> variablesUnlike(PlainState other) {
        return new StateText(this)
                .variables(other instanceof IrState state && owners().equals(state.owners()) ? state : null);
    }

    @Override
    public Map<String, Integer> locations() {
        Map<String, Integer> locations = new LinkedHashMap<>();
        for (Frame process : processes()) {
            locations.put(StateText.processName(interpreter, process.owner()), process.location());
        }
        // The one process of a net has no name, and never moves.
        locations.remove("");
        return locations;
    }

    @Override
    public List<StepLabel> waiting() {
        return new StateText(this).waiting();
    }

    @Override
    public List<Parcel> inFlight() {
        return new StateText(this).inFlight();
    }

    @Override
    public List<Traffic> traffic(StepLabel step, PlainState after) {
        return Eavesdropper.traffic(this, step, after);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof IrState state && frames.equals(state.frames);
    }

    @Override
    public int hashCode() {
        return frames.hashCode();
    }

    @Override
    public String toString() {
        return variables().toString();
    }

    Interpreter interpreter() {
        return interpreter;
    }

    private List<Owner> owners() {
        return frames.stream().map(Frame::owner).toList();
    }

    public List<Frame> processes() {
        return frames.subList(1, frames.size());
    }

    Location location(Frame process) {
        return interpreter.type(process.owner()).locations().get(process.location());
    }

    IrState withoutScratch() {
        List<Variable> scratch = interpreter.program().scratch();
        if (scratch.isEmpty()) {
            return this;
        }
        Machine machine = new Machine(this, Observer.NONE);
        for (Variable variable : scratch) {
            for (int cell = 0; cell < variable.cells(); cell++) {
                machine.write(Owner.PROGRAM, variable, cell, 0);
            }
        }
        return machine.state();
    }
}
