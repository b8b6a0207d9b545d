package dev.everypath.engine.internal.ir.compile;

import dev.everypath.engine.internal.ir.Channel;
import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Location;
import dev.everypath.engine.internal.ir.ProcessType;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.Transfer;
import dev.everypath.engine.internal.ir.UnaryOp;
import dev.everypath.engine.internal.ir.Variable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/**
 * Guesses from a program's text how large each variable can get, by following constants through assignments, arguments
 * and messages. A wrong guess costs a widening and no more, so it ignores guards, and takes all channels as one.
 */
final class ValueBounds {
    /** A variable that grows beyond this is taken to be a counter, of which the text says nothing. */
    private static final long SMALL = 255;

    private static final long UNKNOWN = Integer.MAX_VALUE;
    private static final int MAX_ROUNDS = 12;

    private final Program program;
    private final Map<Variable, Long> largest = new HashMap<>();
    private final Map<Integer, Long> largestField = new HashMap<>();
    private boolean changed = true;

    ValueBounds(Program program) {
        this.program = program;
        for (int round = 0; round < MAX_ROUNDS && changed; round++) {
            changed = false;
            program.setup().forEach(this::note);
            noteFields(program.channels());
            for (ProcessType type : program.types()) {
                type.setup().forEach(this::note);
                noteFields(type.channels());
                for (Location location : type.locations()) {
                    location.edges().forEach(this::note);
                }
            }
        }
    }

    /** The largest value to expect, if that is small; the largest of its domain counts too. */
    OptionalLong smallBound(Variable variable) {
        long bound = of(variable);
        return bound <= SMALL ? OptionalLong.of(bound) : OptionalLong.empty();
    }

    private void noteFields(List<Channel> channels) {
        for (Channel channel : channels) {
            raise(channel.length(), channel.capacity());
            for (int field = 0; field < channel.fields().size(); field++) {
                raise(channel.fields().get(field), largestField.getOrDefault(field, 0L));
            }
        }
    }

    private void note(Edge edge) {
        if (edge.transfer() instanceof Transfer.Send send) {
            for (int field = 0; field < send.values().size(); field++) {
                long value = of(send.values().get(field));
                if (value > largestField.getOrDefault(field, 0L)) {
                    largestField.put(field, value);
                    changed = true;
                }
            }
        }
        for (Effect effect : edge.effects()) {
            note(effect);
        }
    }

    private void note(Effect effect) {
        if (effect instanceof Effect.Assign assign) {
            raise(assign.target().variable(), of(assign.value()));
        } else if (effect instanceof Effect.AssignRemote assign) {
            raise(assign.target().local().variable(), of(assign.value()));
        } else if (effect instanceof Effect.Spawn spawn) {
            List<Expr.Read> parameters = program.types().get(spawn.type()).parameters();
            for (int i = 0; i < parameters.size(); i++) {
                raise(parameters.get(i).variable(), of(spawn.arguments().get(i)));
            }
        }
    }

    private void raise(Variable variable, long value) {
        long capped = Math.min(value, variable.domain().max());
        if (capped > of(variable)) {
            largest.put(variable, capped);
            changed = true;
        }
    }

    private long of(Variable variable) {
        Long known = largest.get(variable);
        return known == null ? Math.max(0, variable.initial()) : known;
    }

    private long of(Expr expr) {
        if (expr instanceof Expr.Constant constant) {
            return constant.value();
        } else if (expr instanceof Expr.Read read) {
            return of(read.variable());
        } else if (expr instanceof Expr.MessageField field) {
            return largestField.getOrDefault(field.index(), 0L);
        } else if (expr instanceof Expr.Conditional choice) {
            return Math.max(of(choice.then()), of(choice.otherwise()));
        } else if (expr instanceof Expr.Unary unary) {
            return unary.op() == UnaryOp.NOT ? 1 : unary.op() == UnaryOp.TO_INT ? of(unary.operand()) : UNKNOWN;
        } else if (expr instanceof Expr.Binary binary) {
            return switch (binary.op()) {
                case EQUAL, NOT_EQUAL, LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL, AND, OR -> 1;
                case REMAINDER -> of(binary.right()) - 1;
                case BIT_AND -> Math.min(of(binary.left()), of(binary.right()));
                case SUBTRACT, DIVIDE, SHIFT_RIGHT -> of(binary.left());
                default -> UNKNOWN;
            };
        }
        return UNKNOWN;
    }
}
