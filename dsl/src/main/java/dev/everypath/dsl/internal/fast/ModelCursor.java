package dev.everypath.dsl.internal.fast;

import dev.everypath.dsl.internal.bytecode.Effects;
import dev.everypath.dsl.internal.condition.Quantity;
import dev.everypath.dsl.internal.condition.StateView;
import dev.everypath.dsl.internal.live.Journal;
import dev.everypath.dsl.internal.structure.Capture;
import dev.everypath.dsl.internal.structure.Instances;
import dev.everypath.dsl.internal.structure.Variable;
import dev.everypath.engine.internal.space.Credits;
import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Outgrown;
import dev.everypath.engine.internal.space.Successors;
import dev.everypath.engine.internal.space.Words;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The part of a Java model's cursor that is the same for every model. The processor generates the rest. */
public abstract class ModelCursor implements Cursor, StateView {
    private final Workspace workspace;
    private final FastModel fast;
    private final Journal journal;
    private final Quantity[] atoms;
    private final Effects[] conditionEffects;
    private final long[] current;
    private final long[] spare;
    private final @Nullable HomeArray[] homes;
    private final Set<Object> seenArrays = Collections.newSetFromMap(new IdentityHashMap<>());
    private Mirror mirror;
    private @Nullable StepsAhead stepsAhead;
    private @Nullable Object before;
    private long[] arguments = new long[8];
    private int pushed;

    protected ModelCursor(Workspace workspace) {
        this.workspace = workspace;
        this.fast = workspace.fast();
        this.journal = workspace.journal();
        this.atoms = fast.atoms();
        this.conditionEffects = fast.conditionEffects();
        this.current = workspace.current();
        this.spare = new long[current.length];
        this.homes = workspace.homes();
        this.mirror = new Mirror(current, List.of());
    }

    /** Tries every action with every tuple of arguments. What it throws comes from a {@code @From} method. */
    protected abstract void tryActions(Successors out) throws Throwable;

    /** The same, with a {@link #credit} for each successor. It is code of its own, so that no other search pays for it. */
    protected abstract void tryActions(Successors out, Credits credits) throws Throwable;

    /** Calls the condition method at this position, taking its arguments from {@link #pop}. */
    protected abstract boolean callCondition(int condition) throws Throwable;

    /** What the model object now has in the field of a variable that is an array. */
    protected abstract @Nullable Object getArray(int variable);

    /** Sets that field, if its cells are primitives or enums and it is not final. */
    protected abstract void setArray(int variable, Object array);

    /** Starts to mirror packed states, once the generated constructor has asked for every variable's cells. */
    final void attach() {
        mirror = new Mirror(current, workspace.cells());
    }

    @Override
    public final void initialStates(Successors out) {
        fast.initialStates(out);
    }

    @Override
    public final void load(long[] words, int offset) {
        mirror.load(words, offset);
    }

    @Override
    public final void successors(Successors out) {
        try {
            tryActions(out);
        } catch (Throwable thrown) {
            throw fault(thrown);
        }
    }

    @Override
    public final void successors(Successors out, Credits credits) {
        try {
            tryActions(out, credits);
        } catch (Throwable thrown) {
            throw fault(thrown);
        }
    }

    @Override
    public final long evaluate(int atom) {
        pushed = 0;
        return atoms[atom].in(this);
    }

    @Override
    public final boolean isValidEnd() {
        return anyAnswers(true, fast.terminals());
    }

    @Override
    public final boolean isCut() {
        return journal.isOverfull() || anyAnswers(false, fast.bounds());
    }

    @Override
    public final long scalar(int variable) {
        return workspace.scalarCell(variable).read(0);
    }

    @Override
    public final Object array(int variable) {
        return Objects.requireNonNull(getArray(variable));
    }

    @Override
    public final Object model() {
        return workspace.model();
    }

    @Override
    public final void push(long argument) {
        if (pushed == arguments.length) {
            arguments = Arrays.copyOf(arguments, 2 * pushed);
        }
        arguments[pushed++] = argument;
    }

    @Override
    public final boolean test(int condition) {
        try {
            boolean answer = callCondition(condition);
            requireUnchanged(conditionEffects[condition]);
            return answer;
        } catch (Throwable thrown) {
            throw fault(thrown);
        }
    }

    @Override
    public final boolean testEveryStep(int condition) {
        if (isCut()) {
            return true;
        }
        if (stepsAhead == null) {
            stepsAhead = new StepsAhead(fast);
        }
        boolean answer = stepsAhead.allKeep(condition, this, current);
        requireUnchanged(conditionEffects[condition]);
        return answer;
    }

    /** The state before the step, while a step invariant is called. */
    protected final Object before() {
        return Objects.requireNonNull(before);
    }

    final boolean testAfter(Object earlier, int condition) {
        before = earlier;
        return test(condition);
    }

    /** The last argument that was pushed, and not yet taken. */
    protected final long pop() {
        return arguments[--pushed];
    }

    /** Follows a call of an action. Returns the offset of its successor, or {@link Cells#DISCARD}. */
    protected final int finishStep(boolean enabled, Effects effects, Successors out) {
        if (effects.writesConstants()) {
            requireConstantsUnchanged();
        }
        if (effects.movesArrays()) {
            bringArraysHome(enabled);
        }
        return enabled ? out.add(current, 0) : Cells.DISCARD;
    }

    /** Whether a view was written to, or a slot marked, since the last step was finished. */
    protected final boolean hasMarks() {
        return journal.hasMarks();
    }

    /** As {@link #finishStep}, for a model that has slots; those that the action can write are marked. */
    protected final int finishStepWithSlots(boolean enabled, Effects effects, Successors out) {
        if (effects.writesConstants()) {
            requireConstantsUnchanged();
        }
        boolean arraysMoved = effects.movesArrays() && !areArraysInPlace();
        if (enabled) {
            int at = out.add(current, 0);
            collectSlots(arraysMoved, out.words(), at);
            return at;
        } else if (arraysMoved) {
            reset();
        } else {
            journal.undo();
        }
        return Cells.DISCARD;
    }

    /** Whether the successor at this offset differs from the state, and so counts for fairness. */
    protected final boolean hasMoved(long[] words, int offset) {
        return !Words.equal(current, 0, words, offset, current.length);
    }

    /** Credits the actors of a call with the successor at this offset. */
    protected final void credit(Calls call, int offset, Credits credits) {
        for (int actor : call.actorNumbers()) {
            credits.credit(actor, false, offset, offset + current.length);
        }
    }

    /** Follows a call of an action that threw. */
    protected final void failStep(Throwable thrown, Successors out) {
        if (thrown instanceof OutOfMemoryError exhausted) {
            throw exhausted;
        } else if (thrown instanceof StackOverflowError) {
            // Looking up a value that is nested too deeply does that, and is not the step's own failure.
            journal.requireNoFlaw();
        }
        requireConstantsUnchanged();
        reset();
        out.failAssertion();
    }

    /** Follows a call of a method that must change nothing. */
    protected final void requireUnchanged(Effects effects) {
        if ((effects.writes() || journal.hasMarks()) && !isUnchanged()) {
            throw new ModelFault("a method that is no action changed the state", null);
        }
    }

    private boolean isUnchanged() {
        requireConstantsUnchanged();
        Words.copy(current, 0, spare, 0, current.length);
        if (journal.hasSlots()) {
            journal.markAll();
            try {
                collectSlots(!areArraysInPlace(), spare, 0);
            } catch (Outgrown neverSeenBefore) {
                return false;
            }
        } else {
            bringArraysHome(true);
        }
        mirror.collect(spare, 0);
        return Words.equal(current, 0, spare, 0, current.length);
    }

    /** Moves what the marked slots hold into a successor. Once objects have changed places, it takes the whole state. */
    private void collectSlots(boolean arraysMoved, long[] next, int at) {
        boolean settled = !arraysMoved && journal.inspect();
        journal.requireNoFlaw();
        if (settled) {
            journal.collect(next, at);
            return;
        }
        Capture whole = fast.blueprint().capture(workspace.model(), workspace.constants());
        String breach = whole.breach();
        if (breach != null) {
            throw new ModelFault(breach, null);
        }
        fast.pack(whole.values(), next, at);
        reset();
    }

    private boolean anyAnswers(boolean answer, int[] conditions) {
        for (int condition : conditions) {
            if (test(condition) == answer) {
                return true;
            }
        }
        return false;
    }

    private void requireConstantsUnchanged() {
        String changed = workspace.constants().changedIn(workspace.model());
        if (changed != null) {
            workspace.renewConstants();
            throw new ModelFault("the constant '" + changed + "' was changed", null);
        }
    }

    private void bringArraysHome(boolean keepContents) {
        if (areArraysInPlace()) {
            return;
        }
        seenArrays.clear();
        for (int variable = 0; keepContents && variable < homes.length; variable++) {
            HomeArray home = homes[variable];
            if (home != null) {
                home.setAside(getArray(variable), seenArrays, workspace.constants());
            }
        }
        for (int variable = 0; variable < homes.length; variable++) {
            HomeArray home = homes[variable];
            if (home != null) {
                home.restore();
                Variable declared = fast.blueprint().variables().get(variable);
                if (declared.shape() == null) {
                    setArray(variable, home.array());
                } else {
                    Instances.set(declared.field(), workspace.model(), home.array());
                }
            }
        }
    }

    private boolean areArraysInPlace() {
        for (int variable = 0; variable < homes.length; variable++) {
            HomeArray home = homes[variable];
            if (home != null && !home.isInPlace(getArray(variable))) {
                return false;
            }
        }
        return true;
    }

    private void reset() {
        bringArraysHome(false);
        journal.markAll();
        journal.undo();
        mirror.reload();
    }

    private RuntimeException fault(Throwable thrown) {
        if (thrown instanceof OutOfMemoryError exhausted) {
            throw exhausted;
        }
        reset();
        return thrown instanceof ModelFault || thrown instanceof Outgrown
                ? (RuntimeException) thrown
                : new ModelFault("the model threw " + thrown, null);
    }
}
