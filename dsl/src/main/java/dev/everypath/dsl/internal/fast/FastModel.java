package dev.everypath.dsl.internal.fast;

import dev.everypath.dsl.Bound;
import dev.everypath.dsl.Terminal;
import dev.everypath.dsl.internal.bytecode.Effects;
import dev.everypath.dsl.internal.condition.Quantity;
import dev.everypath.dsl.internal.fairness.Actors;
import dev.everypath.dsl.internal.plain.ModelState;
import dev.everypath.dsl.internal.plain.PlainModel;
import dev.everypath.dsl.internal.structure.Blueprint;
import dev.everypath.dsl.internal.structure.Constants;
import dev.everypath.dsl.internal.structure.ModelMethod;
import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.Outgrown;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.Portable;
import dev.everypath.engine.internal.space.Successors;
import java.lang.annotation.Annotation;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The packed form of one constructed model, and what its cursors share. Of that, only the tables of codes change. */
public final class FastModel implements Encoding {
    private final GeneratedModel generated;
    private final Blueprint blueprint;
    private final Supplier<Constants> freshConstants;
    private final PlainModel plain;
    private final Iterable<Move> initialMoves;
    private final List<Quantity> atoms;
    private final Layout layout;
    private final int[] terminals;
    private final int[] bounds;

    public FastModel(
            GeneratedModel generated,
            Blueprint blueprint,
            Supplier<Constants> freshConstants,
            PlainModel plain,
            Iterable<Move> initialMoves,
            List<Quantity> atoms) {
        this(generated, blueprint, freshConstants, plain, initialMoves, atoms, Layout.first(blueprint.variables()));
    }

    private FastModel(
            GeneratedModel generated,
            Blueprint blueprint,
            Supplier<Constants> freshConstants,
            PlainModel plain,
            Iterable<Move> initialMoves,
            List<Quantity> atoms,
            Layout layout) {
        this.generated = generated;
        this.blueprint = blueprint;
        this.freshConstants = freshConstants;
        this.plain = plain;
        this.initialMoves = initialMoves;
        this.atoms = atoms;
        this.layout = layout;
        this.terminals = conditionsThatAre(Terminal.class);
        this.bounds = conditionsThatAre(Bound.class);
    }

    @Override
    public int words() {
        return layout.words();
    }

    @Override
    public boolean hasCommonWords() {
        return blueprint.variables().stream().allMatch(variable -> variable.shape() == null);
    }

    @Override
    public Optional<Portable> portable() {
        return Optional.of(new PortableValues(this));
    }

    @Override
    public ModelCursor newCursor() {
        ModelCursor cursor = generated.newCursor(new Workspace(this));
        cursor.attach();
        return cursor;
    }

    @Override
    public PlainState decode(long[] words, int offset) {
        return plain.state(layout.unpack(words, offset));
    }

    /** Initial methods run once for each initial state, which is too seldom to need a fast path. */
    void initialStates(Successors out) {
        for (Move move : initialMoves) {
            if (!(move.target() instanceof ModelState state)) {
                Fault fault = Objects.requireNonNull(move.fault());
                throw new ModelFault(fault.message(), fault.origin());
            }
            int offset = out.reserve();
            pack(state.values(), out.words(), offset);
        }
    }

    /** Writes a state that breaks no rule, or throws {@link Outgrown}. */
    void pack(@Nullable Object[] values, long[] words, int offset) {
        if (!layout.pack(values, words, offset)) {
            throw outgrown();
        }
    }

    /** What to throw when a code has no room. */
    Outgrown outgrown() {
        Layout wider = layout.wider();
        return new Outgrown(
                new FastModel(generated, blueprint, freshConstants, plain, initialMoves, atoms, wider),
                (from, fromOffset, to, toOffset) -> wider.repack(layout, from, fromOffset, to, toOffset));
    }

    Blueprint blueprint() {
        return blueprint;
    }

    Actors actors() {
        return plain.actors();
    }

    Constants freshConstants() {
        return freshConstants.get();
    }

    Layout layout() {
        return layout;
    }

    Quantity[] atoms() {
        return atoms.toArray(new Quantity[0]);
    }

    Effects[] conditionEffects() {
        return blueprint.model().conditions().stream()
                .map(condition -> generated.analysis().effects(condition.name()))
                .toArray(Effects[]::new);
    }

    int[] terminals() {
        return terminals;
    }

    int[] bounds() {
        return bounds;
    }

    private int[] conditionsThatAre(Class<? extends Annotation> role) {
        List<ModelMethod> conditions = blueprint.model().conditions();
        return IntStream.range(0, conditions.size())
                .filter(i -> conditions.get(i).is(role))
                .toArray();
    }
}
