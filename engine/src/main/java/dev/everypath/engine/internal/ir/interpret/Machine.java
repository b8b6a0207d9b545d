package dev.everypath.engine.internal.ir.interpret;

import dev.everypath.engine.internal.ir.Channel;
import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.engine.internal.space.Parcel;
import dev.everypath.engine.internal.space.Traffic;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A state being changed. It copies a frame when it first writes to it, and leaves the state it came from alone. */
final class Machine {
    private final Interpreter interpreter;
    private final Observer observer;
    private final List<Frame> frames;
    private final BitSet copied = new BitSet();
    private @Nullable String firstWrap;
    private @Nullable List<Traffic> traffic;

    Machine(IrState from, Observer observer) {
        this.interpreter = from.interpreter();
        this.observer = observer;
        this.frames = new ArrayList<>(from.frames());
    }

    Interpreter interpreter() {
        return interpreter;
    }

    IrState state() {
        copied.clear();
        return new IrState(interpreter, List.copyOf(frames));
    }

    int processCount() {
        return frames.size() - 1;
    }

    /** The live process with this pid, if there is one. */
    @Nullable
    Frame process(long pid) {
        return pid >= 0 && pid < processCount() ? frames.get((int) pid + 1) : null;
    }

    List<Edge> edges(Owner process) {
        return interpreter
                .type(process)
                .locations()
                .get(frames.get(process.pid() + 1).location())
                .edges();
    }

    boolean holds(Owner owner, Variable variable) {
        return interpreter.shape(owner).offset(variable) >= 0;
    }

    int read(Owner owner, Variable variable, int cell) {
        return frames.get(owner.pid() + 1).cells()[interpreter.shape(owner).offset(variable) + cell];
    }

    void write(Owner owner, Variable variable, int cell, int value) {
        int position = owner.pid() + 1;
        Frame frame = frames.get(position);
        if (!copied.get(position)) {
            frame = new Frame(owner, frame.location(), frame.cells().clone());
            frames.set(position, frame);
            copied.set(position);
        }
        frame.cells()[interpreter.shape(owner).offset(variable) + cell] = value;
        observer.stored(owner, variable, value);
    }

    /** As {@link Interpreter#narrow}. */
    int narrow(Variable variable, long value, @Nullable Origin origin) {
        int narrowed = interpreter.narrow(variable, value, origin);
        if (narrowed != value && firstWrap == null) {
            firstWrap = Interpreter.describeWrap(variable, value, origin);
        }
        return narrowed;
    }

    /** The first store on this machine that wrapped round. */
    @Nullable
    String firstWrap() {
        return firstWrap;
    }

    /** Keeps an account of a channel operation, if the observer wants one. */
    void note(Traffic.Kind kind, Owner process, Queue queue, int slot, int[] message) {
        if (observer.wantsTraffic()) {
            traffic = traffic == null ? new ArrayList<>() : traffic;
            Parcel parcel = new StateText(state()).parcel(queue, message);
            traffic.add(new Traffic(kind, parcel, slot, StateText.processName(interpreter, process)));
        }
    }

    List<Traffic> traffic() {
        return traffic == null ? List.of() : traffic;
    }

    /** Moves a process, unless it has just exited. */
    void moveTo(Owner process, int location) {
        Frame frame = process(process.pid());
        if (frame != null) {
            frames.set(process.pid() + 1, new Frame(process, location, frame.cells()));
        }
    }

    Owner spawn(int type) {
        if (processCount() == Program.MAX_PROCESSES) {
            throw new ModelFault("too many processes: at most " + Program.MAX_PROCESSES + " can be alive", null);
        }
        Owner youngest = frames.get(processCount()).owner();
        int channels = youngest.channelsBefore()
                + interpreter.shape(youngest).channels().size();
        Owner process = new Owner(processCount(), type, channels);
        FrameShape shape = interpreter.shape(process);
        if (channels + shape.channels().size() > Channel.MAX_ID) {
            throw new ModelFault("too many channels: at most " + Channel.MAX_ID + " can exist", null);
        }
        copied.set(frames.size());
        frames.add(new Frame(process, 0, shape.newCells()));
        observer.spawned(process);
        return process;
    }

    void removeYoungest() {
        frames.remove(processCount());
    }

    Optional<Queue> findChannel(long id) {
        for (Frame frame : frames) {
            Owner owner = frame.owner();
            List<Channel> channels = interpreter.shape(owner).channels();
            long position = id - 1 - owner.channelsBefore();
            if (position >= 0 && position < channels.size()) {
                return Optional.of(new Queue(this, owner, channels.get((int) position)));
            }
        }
        return Optional.empty();
    }

    Queue channel(long id) {
        Optional<Queue> found = findChannel(id);
        if (found.isEmpty()) {
            throw new ModelFault(
                    id == 0 ? "the channel variable has not been set" : "the channel no longer exists", null);
        }
        return found.get();
    }
}
