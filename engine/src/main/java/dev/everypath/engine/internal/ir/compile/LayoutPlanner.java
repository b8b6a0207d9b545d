package dev.everypath.engine.internal.ir.compile;

import dev.everypath.engine.internal.ir.Channel;
import dev.everypath.engine.internal.ir.Domain;
import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Location;
import dev.everypath.engine.internal.ir.Parts;
import dev.everypath.engine.internal.ir.ProcessType;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.ir.interpret.Interpreter;
import dev.everypath.engine.internal.ir.interpret.IrState;
import dev.everypath.engine.internal.ir.interpret.Owner;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/** Decides how many bits each variable gets, at first and whenever one runs out. */
final class LayoutPlanner {
    /** A variable that can need no more than this gets it at once. */
    private static final int SMALL_DOMAIN = 8;

    private static final int MAX_SPARE_BITS = 8;

    private final Interpreter interpreter;
    private final IrState initial;
    private final Extents extents;
    private final ValueBounds bounds;
    private final Set<Variable> changing = new HashSet<>();

    /** These get their whole domain, since a send checks only that its channel is not full. */
    private final Set<Variable> channelLengths = new HashSet<>();

    private final Set<Variable> outgrown = new HashSet<>();
    private boolean processesComeAndGo;

    LayoutPlanner(Interpreter interpreter, IrState initial, Extents extents) {
        this.interpreter = interpreter;
        this.initial = initial;
        this.extents = extents;
        Program program = interpreter.program();
        this.bounds = new ValueBounds(program);
        changing.addAll(program.scratch());
        noteChannels(program.channels());
        for (ProcessType type : program.types()) {
            noteChannels(type.channels());
            noteSetup(type);
            for (Location location : type.locations()) {
                for (Edge edge : location.edges()) {
                    edge.effects().forEach(this::noteWrite);
                }
            }
        }
    }

    /** The narrowest layout for the extents, with whatever room its last word has left shared out. */
    Layout plan() {
        return plan(0);
    }

    boolean isEnough(Layout layout) {
        for (Region region : layout.regions()) {
            for (Field field : region.fields) {
                if (isOutgrown(field, extents.span(region.owner, field.variable))) {
                    return false;
                }
            }
        }
        return layout.regions().size() == extents.owners().size();
    }

    /** A layout that holds all that the current one does, with at least twice the bits for what has outgrown it. */
    Layout widen(Layout current) {
        int before = outgrown.size();
        for (Region region : current.regions()) {
            for (Field field : region.fields) {
                Extents.Span span = extents.span(region.owner, field.variable);
                if (isOutgrown(field, span)) {
                    outgrown.add(field.variable);
                    span.include(Math.min(field.variable.domain().max(), (1L << Math.min(31, 2 * field.bits)) - 1));
                }
                span.include(field.min);
                span.include(field.max);
            }
        }
        // When variable after variable runs out, the others are likely to, so each doubling of that count helps all.
        boolean spreading = outgrown.size() > 1 && Integer.highestOneBit(outgrown.size()) > before;
        return plan(spreading ? 1 : 0);
    }

    private boolean isOutgrown(Field field, Extents.Span span) {
        return !isFixedGlobal(field.variable) && !span.isEmpty() && !(field.holds(span.low) && field.holds(span.high));
    }

    /** A widening costs a compilation and a cold start, so one that the text makes likely is worth some room. */
    private Layout plan(int spare) {
        int fewest = layout(spare, false).words;
        Layout expected = layout(spare, true);
        boolean affordable = expected.words <= fewest + Math.max(1, fewest / 2);
        Layout best = affordable ? expected : layout(spare, false);
        for (int more = spare + 1; more <= MAX_SPARE_BITS; more++) {
            Layout roomier = layout(more, affordable);
            if (roomier.words > best.words) {
                break;
            }
            best = roomier;
        }
        return best;
    }

    private Layout layout(int spare, boolean trustsText) {
        List<Owner> owners = new ArrayList<>(extents.owners());
        owners.sort((a, b) -> Integer.compare(a.pid(), b.pid()));
        List<Region> regions = new ArrayList<>();
        for (Owner owner : owners) {
            List<Field> fields = new ArrayList<>();
            for (Variable variable : interpreter.shape(owner).variables()) {
                fields.add(field(owner, variable, spare, trustsText));
            }
            regions.add(new Region(
                    owner,
                    owner.isProcess() ? interpreter.type(owner).locations().size() : 0,
                    fields));
        }
        int most = owners.get(owners.size() - 1).pid() + 1;
        Variable count = Variable.scalar("process count", 0, most, 0);
        return new Layout(
                interpreter,
                regions,
                processesComeAndGo ? Field.covering(count, 0, most, 0) : Field.fixed(count, new int[] {most}));
    }

    private Field field(Owner owner, Variable variable, int spare, boolean trustsText) {
        if (variable.cells() == 0) {
            return Field.fixed(variable, new int[1]);
        }
        if (isFixedGlobal(variable)) {
            int offset = interpreter.shape(owner).offset(variable);
            int[] cells = initial.frames().get(0).cells();
            return Field.fixed(variable, Arrays.copyOfRange(cells, offset, offset + variable.cells()));
        }
        Extents.Span span = extents.span(owner, variable);
        if (!changing.contains(variable) && (span.isEmpty() || span.low == span.high)) {
            // Set only at birth, and so far always alike: mostly a channel or a number that tells processes apart.
            int[] cells = new int[variable.cells()];
            Arrays.fill(cells, span.isEmpty() ? variable.initial() : (int) span.low);
            return Field.fixed(variable, cells);
        }
        Domain domain = variable.domain();
        if ((long) domain.max() - domain.min() < SMALL_DOMAIN || channelLengths.contains(variable)) {
            return Field.covering(variable, domain.min(), domain.max(), 0);
        }
        long low = Math.min(span.low, variable.initial());
        long high = Math.max(span.high, variable.initial());
        OptionalLong bound = bounds.smallBound(variable);
        return trustsText && bound.isPresent() && high <= bound.getAsLong()
                ? Field.covering(variable, low, bound.getAsLong(), 0)
                : Field.covering(variable, low, high, spare);
    }

    private boolean isFixedGlobal(Variable variable) {
        return !changing.contains(variable) && interpreter.shape(Owner.PROGRAM).offset(variable) >= 0;
    }

    private void noteChannels(List<Channel> channels) {
        for (Channel channel : channels) {
            channelLengths.add(channel.length());
            changing.add(channel.length());
            changing.addAll(channel.fields());
        }
    }

    /** A local counts as unchanging only if it is a scalar that nothing reads before its birth has set it. */
    private void noteSetup(ProcessType type) {
        Set<Variable> unset = new HashSet<>();
        unset.addAll(type.locals());
        for (Expr.Read parameter : type.parameters()) {
            noteBirthWrite(parameter.variable(), unset);
        }
        Set<Variable> readEarly = new HashSet<>();
        for (Effect effect : type.setup()) {
            Parts.forEach(Parts.of(effect), expr -> {
                if ((expr instanceof Expr.Remote remote ? remote.local() : expr) instanceof Expr.Read read) {
                    readEarly.add(read.variable());
                }
            });
            if (effect instanceof Effect.Assign assign
                    && !readEarly.contains(assign.target().variable())) {
                noteBirthWrite(assign.target().variable(), unset);
            } else {
                noteWrite(effect);
            }
        }
    }

    private void noteBirthWrite(Variable variable, Set<Variable> unset) {
        if (!unset.remove(variable) || !variable.dimensions().isEmpty()) {
            changing.add(variable);
        }
    }

    private void noteWrite(Effect effect) {
        if (effect instanceof Effect.Assign assign) {
            changing.add(assign.target().variable());
        } else if (effect instanceof Effect.AssignRemote assign) {
            changing.add(assign.target().local().variable());
        }
        processesComeAndGo |= effect instanceof Effect.Spawn || effect instanceof Effect.Exit;
    }
}
