package dev.everypath.engine.internal.ir.compile;

import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.ir.interpret.Interpreter;
import dev.everypath.engine.internal.space.Credits;
import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.engine.internal.space.Successors;
import dev.everypath.engine.internal.space.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * What the code of every program shares. The generated subclass has only what depends on the model; it knows a process
 * by its position in the layout, and a state as an array and an offset.
 */
abstract class CompiledCursor implements Cursor {
    private static final int YIELD = 0;
    private static final int ATOMIC = 1;
    private static final int INDIVISIBLE = 2;

    /** A store in the code, for the rare time that its value does not fit. */
    record Site(
            Variable variable,
            @Nullable Field field,
            @Nullable Origin origin) {}

    final Directory directory;
    final Object[] constants;
    long[] message;
    final long[] arguments;

    /** The state between the two halves of a rendezvous. */
    final long[] halfway;

    Successors out;
    boolean timeout;
    long offeredChannel;
    int offeredFields;

    /** How the last edge inside an indivisible sequence continues, and how many edges it stood for. */
    int continuation;

    int edgesFired;

    /** The number that a dispatching method was given. */
    int selected;

    private final ProgramEncoding encoding;
    private final Layout layout;
    private final Interpreter interpreter;
    private final Field[] priorities;
    private final long[] scratchBits;
    private final HeldStates held;
    private final long[] resumed;
    private final Movers spareMovers;

    /** Null unless fairness asks who moves. */
    private @Nullable Movers movers;

    private int sender;
    private long[] spareMessage;
    private long[] words;
    private int offset;
    private long moves;
    private int edgesBefore;
    private boolean timeoutOfSender;
    int asking;

    CompiledCursor(ProgramEncoding encoding, ProgramCompiler.Compiled compiled) {
        this.encoding = encoding;
        this.layout = encoding.layout();
        this.interpreter = layout.interpreter;
        this.directory = compiled.directory();
        this.constants = compiled.constants().toArray();
        this.message = new long[compiled.longestList()];
        this.spareMessage = new long[compiled.longestList()];
        this.arguments = new long[compiled.longestList()];
        this.halfway = new long[layout.words];
        this.resumed = new long[layout.words];
        this.words = resumed;
        this.spareMovers = new Movers(layout.words);
        this.held = new HeldStates(layout.words);
        this.out = new Successors(layout.words);
        Program program = interpreter.program();
        Variable priority = program.priority();
        this.priorities = new Field[priority == null ? 0 : layout.processes.size()];
        for (int i = 0; priority != null && i < priorities.length; i++) {
            priorities[i] = layout.processes.get(i).field(priority);
        }
        List<Variable> zeroed = new ArrayList<>(program.scratch());
        zeroed.addAll(compiled.dead().globals());
        this.scratchBits = new long[zeroed.isEmpty() ? 0 : layout.words];
        for (Variable variable : zeroed) {
            layout.globals.field(variable).markIn(scratchBits);
        }
    }

    /** Fires the edges of every process, with timeouts as a second round if the program has any. */
    abstract void expand(long[] state, int at);

    abstract void expandProcess(int process, long[] state, int at);

    /** Fires the first ready edge in place, and says whether there was one. */
    abstract boolean stepInside(int process, long[] state, int at);

    /** Generated only for a program that asks. */
    boolean hasReadyEdge(int process, long[] state, int at) {
        throw new UnsupportedOperationException();
    }

    /** Whether the process would receive the message that is on offer. Generated only for a program with priorities. */
    boolean accepts(int process, long[] state, int at) {
        throw new UnsupportedOperationException();
    }

    abstract long atom(int atom, long[] state, int at);

    @Override
    public final void initialStates(Successors into) {
        encoding.addInitialState(into);
    }

    @Override
    public final void load(long[] state, int at) {
        // Consecutive states mostly share a page, and storing a reference costs a card mark.
        if (words != state) {
            words = state;
        }
        offset = at;
    }

    @Override
    public final void successors(Successors into) {
        try {
            addAllMoves(into);
        } catch (Bailout | ArithmeticException | ModelFault unusual) {
            throw giveUp();
        }
    }

    /** Adds the successors of the loaded state. A caller answers what this and the next throw with {@link #giveUp}. */
    final void addAllMoves(Successors into) {
        int from = writeTo(into);
        expand(words, offset);
        if (scratchBits.length > 0) {
            clearScratch(from);
        }
    }

    /** Adds the successors that one process gives any state, with no timeout. */
    final void addMovesOf(int process, long[] state, int at, Successors into) {
        int from = writeTo(into);
        expandProcess(process, state, at);
        resumeHeld();
        if (scratchBits.length > 0) {
            clearScratch(from);
        }
    }

    /** What to throw when the loaded state could not be expanded. */
    final RuntimeException giveUp() {
        reset();
        return encoding.diagnose(layout.decode(words, offset));
    }

    @Override
    public final void successors(Successors into, Credits credits) {
        int from = into.end();
        Movers noted = spareMovers;
        noted.start(from);
        movers = noted;
        try {
            successors(into);
        } finally {
            movers = null;
        }
        noted.credit(credits, into.end());
    }

    @Override
    public final long evaluate(int atom) {
        try {
            return atom(atom, words, offset);
        } catch (Bailout | ArithmeticException unusual) {
            reset();
            throw new ModelFault("a condition failed", null);
        }
    }

    @Override
    public final boolean isValidEnd() {
        return directory.isValidEnd(words, offset);
    }

    @Override
    public final boolean isCut() {
        return false;
    }

    /** Starts a successor as a copy of a state, and returns its offset in the output. */
    final int begin(long[] state, int at, int actor) {
        moves++;
        int successor = out.add(state, at);
        if (movers != null) {
            movers.step(successor, actor);
        }
        return successor;
    }

    /** As {@link #begin}, for the receiver's half of a rendezvous with {@link #sender}. */
    final int beginReceiving(long[] state, int at, int actor) {
        int successor = begin(state, at, sender);
        if (movers != null) {
            movers.receive(successor, actor);
        }
        return successor;
    }

    final boolean hasMoved() {
        return moves != 0;
    }

    /** Takes the newest successor back: its process goes on atomically. */
    final void hold(int process, int edges) {
        if (edgesBefore + edges > Edge.MAX_IN_ONE_MOVE) {
            throw new Bailout();
        }
        int newest = out.end() - layout.words;
        held.push(out.words(), newest, process, edgesBefore + edges);
        out.truncate(newest);
        if (movers != null) {
            movers.hold(newest);
        }
    }

    /** Follows every held state to the ends of its atomic sequence. */
    final void resumeHeld() {
        if (!held.isEmpty()) {
            followHeld();
        }
    }

    /** Runs the rest of an indivisible sequence on the newest successor. */
    final void finishIndivisible(int process, int edges, long[] state, int at) {
        // This may be the receiver of a rendezvous, whose message is still on offer to others.
        swapMessages();
        int total = edges;
        do {
            if (!stepInside(process, state, at) || edgesBefore + total > Edge.MAX_IN_ONE_MOVE) {
                throw new Bailout();
            }
            total += edgesFired;
        } while (continuation == INDIVISIBLE);
        swapMessages();
        if (continuation == ATOMIC) {
            hold(process, total);
        }
    }

    final boolean isOutranked(int process, long[] state, int at) {
        for (int other = priorities.length - 1; other >= 0; other--) {
            if (outranks(other, process, state, at) && hasReadyEdge(other, state, at)) {
                return true;
            }
        }
        return false;
    }

    final boolean isOutrankedAsReceiver(int process, int sender, long[] state, int at) {
        for (int other = priorities.length - 1; other >= 0; other--) {
            if (other != sender && outranks(other, process, state, at) && accepts(other, state, at)) {
                return true;
            }
        }
        return false;
    }

    final long isReady(long pid, long[] state, int at) {
        int process = directory.process(pid, state, at);
        if (process < 0) {
            return 0;
        }
        if (asking++ > Program.MAX_PROCESSES) {
            throw new Bailout();
        }
        boolean ready = hasReadyEdge(process, state, at);
        asking--;
        return ready ? 1 : 0;
    }

    /** The value to store at a site, given one that its field cannot hold. */
    final long refit(long value, int site) {
        Site store = (Site) constants[site];
        return refit(value, Objects.requireNonNull(store.field()), store.origin());
    }

    final void writeRemote(long value, long pid, int cell, int site, long[] state, int at) {
        Site store = (Site) constants[site];
        Field field = directory.local(pid, store.variable(), state, at);
        if (field != null) {
            field.set(state, at, cell, field.holds(value) ? value : refit(value, field, store.origin()));
        }
    }

    final void narrowMessage(PackedChannel channel, int fields, int edge) {
        channel.narrow(message, fields, interpreter, ((Edge) constants[edge]).origin());
    }

    /** A field of the message on offer. */
    final long offered(int field) {
        if (field >= offeredFields) {
            throw new Bailout();
        }
        return message[field];
    }

    /** Until the offer is withdrawn, the code that runs is that of receivers, for whom there is no timeout. */
    final void makeOffer(long channel, int fields) {
        offeredChannel = channel;
        offeredFields = fields;
        timeoutOfSender = timeout;
        timeout = false;
    }

    final void withdrawOffer() {
        timeout = timeoutOfSender;
    }

    final void requireOfferedFields(int count) {
        require(count == offeredFields);
    }

    final void copyToHalfway(int actor, long[] state, int at) {
        sender = actor;
        Words.copy(state, at, halfway, 0, halfway.length);
    }

    /** What compiled code stores in {@link #continuation}. */
    static int codeOf(Edge.Continuation continuation) {
        return switch (continuation) {
            case YIELD -> YIELD;
            case ATOMIC -> ATOMIC;
            case INDIVISIBLE -> INDIVISIBLE;
        };
    }

    static void require(boolean condition) {
        if (!condition) {
            throw new Bailout();
        }
    }

    static int index(long index, int length) {
        if (index < 0 || index >= length) {
            throw new Bailout();
        }
        return (int) index;
    }

    private long refit(long value, Field field, @Nullable Origin origin) {
        long narrowed = interpreter.narrow(field.variable, value, origin);
        require(field.holds(narrowed));
        return narrowed;
    }

    private boolean outranks(int other, int process, long[] state, int at) {
        return layout.processes.get(other).isAlive(state, at)
                && priorities[other].get(state, at, 0) > priorities[process].get(state, at, 0);
    }

    private int writeTo(Successors into) {
        if (out != into) {
            out = into;
        }
        moves = 0;
        return into.end();
    }

    private void followHeld() {
        boolean timedOut = timeout;
        timeout = false;
        do {
            int process = held.process();
            edgesBefore = held.edges();
            held.pop(resumed);
            if (movers != null) {
                movers.resume();
            }
            long before = moves;
            expandProcess(process, resumed, 0);
            if (moves == before) {
                // Whoever began the move keeps the credit for it.
                begin(resumed, 0, Movers.NOBODY);
            }
            if ((moves & 0xFFFF) == 0 && Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
        } while (!held.isEmpty());
        if (movers != null) {
            movers.endSequence();
        }
        edgesBefore = 0;
        timeout = timedOut;
    }

    private void clearScratch(int from) {
        long[] successors = out.words();
        for (int at = from; at < out.end(); at += scratchBits.length) {
            for (int word = 0; word < scratchBits.length; word++) {
                successors[at + word] &= ~scratchBits[word];
            }
        }
    }

    private void swapMessages() {
        long[] other = spareMessage;
        spareMessage = message;
        message = other;
    }

    private void reset() {
        held.clear();
        timeout = false;
        edgesBefore = 0;
        asking = 0;
    }
}
