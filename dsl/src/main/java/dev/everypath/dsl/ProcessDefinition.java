package dev.everypath.dsl;

import dev.everypath.dsl.internal.check.Caller;
import dev.everypath.dsl.internal.check.CheckReturnValue;
import dev.everypath.dsl.internal.process.EdgeParts;
import dev.everypath.dsl.internal.process.ProcessParts;
import dev.everypath.dsl.internal.process.ProgramParts;
import dev.everypath.dsl.internal.process.Reception;
import dev.everypath.engine.internal.space.Origin;
import java.util.Arrays;
import java.util.List;

/**
 * One process of a {@link ProcessSystem}: locations, which are names, and the transitions between them. A method throws
 * {@link dev.everypath.engine.InputException} for a misuse and, except {@link #at}, {@link IllegalStateException} once
 * the system is built.
 *
 * @since 0.1
 */
public final class ProcessDefinition {
    private final ProgramParts program;
    private final ProcessParts parts;

    ProcessDefinition(ProgramParts program, ProcessParts parts) {
        this.program = program;
        this.parts = parts;
    }

    /** Adds a variable that is called by the process's name, a dot and this name. */
    @CheckReturnValue
    public <T> Variable<T> variable(String name, Values<T> values, T initial) {
        return new Variable<>(program.variable(parts.qualify(name), values.content(), Expression.unwrap(initial)));
    }

    /** Adds a step from one location to another, or to the same. Without more, it is always enabled and sets nothing. */
    public Transition transition(String from, String to) {
        return new Transition(parts.edge(from, to, caller()));
    }

    /** Lets the process stay at these locations for ever. A state with no step is a deadlock unless all are at ends. */
    public ProcessDefinition end(String... locations) {
        parts.ends(List.of(locations), caller());
        return this;
    }

    /** Whether the process stands at this location. */
    @CheckReturnValue
    public Condition at(String location) {
        return new Condition(parts.at(location, caller()).asCondition());
    }

    @Override
    public String toString() {
        return parts.name();
    }

    private static Origin caller() {
        return Caller.of(ProcessDefinition.class);
    }

    /**
     * One indivisible step. Say its parts in the order in which they happen: guards, then at most one send or receive,
     * then assignments and assertions, each of which sees those before it.
     *
     * @since 0.1
     */
    public static final class Transition {
        private final EdgeParts parts;

        private Transition(EdgeParts parts) {
            this.parts = parts;
        }

        /** Gives it a name, which runs show in place of its parts. */
        public Transition named(String name) {
            parts.name(name);
            return this;
        }

        /** Enables it only where this holds, and that of any other call. */
        public Transition when(Condition guard) {
            parts.when(Trees.ofLtl(guard));
            return this;
        }

        /**
         * Enables it only where no other transition from its location is. Beside a receive from a rendezvous channel
         * it is always enabled, as that receive cannot move alone.
         */
        public Transition otherwise() {
            parts.otherwise();
            return this;
        }

        /**
         * Appends a message. It is enabled only if there is room or, in a rendezvous, another process can receive it.
         *
         * @param fields for each field, a Java value or an {@link Expression}
         */
        public Transition send(Channel channel, Object... fields) {
            parts.send(
                    channel.link(),
                    Arrays.stream(fields).map(Expression::unwrap).toList());
            return this;
        }

        /**
         * Removes the oldest message. It is enabled only if there is one, and it matches.
         *
         * @param fields for each field, a {@link Variable} to store it in, {@link Channel#ANY}, or else a Java value or
         *     an {@link Expression} that it must equal
         */
        public Transition receive(Channel channel, Object... fields) {
            parts.receive(
                    channel.link(), Arrays.stream(fields).map(Transition::field).toList());
            return this;
        }

        /** Stores a value. */
        public <T> Transition set(Variable<T> variable, T value) {
            parts.set(variable.operand(), Expression.unwrap(value));
            return this;
        }

        /** Stores the value of an expression. */
        public <T> Transition set(Variable<T> variable, Expression<T> value) {
            parts.set(variable.operand(), Expression.unwrap(value));
            return this;
        }

        /** Stores whether a condition holds. */
        public Transition set(Variable<Boolean> variable, Condition value) {
            parts.setTruth(variable.operand(), Trees.ofLtl(value));
            return this;
        }

        /** Violates the property {@code assert} unless this holds at this point of the step. */
        public Transition asserting(Condition condition) {
            parts.asserting(Trees.ofLtl(condition));
            return this;
        }

        /**
         * Lets the process take its next step before any other moves, if it can. No property sees the state between
         * the two. In a rendezvous, it is the receiver that goes on, if its transition says so.
         */
        public Transition atomic() {
            parts.atomic();
            return this;
        }

        private static Reception field(Object given) {
            if (given instanceof Variable<?> variable) {
                return new Reception.Stored(variable.operand());
            }
            return given instanceof Reception.Ignored any ? any : new Reception.Matched(Expression.unwrap(given));
        }
    }
}
