package dev.everypath.dsl;

import dev.everypath.dsl.internal.check.Caller;
import dev.everypath.dsl.internal.check.CheckReturnValue;
import dev.everypath.dsl.internal.process.ProgramParts;
import dev.everypath.dsl.internal.typed.Home;
import dev.everypath.engine.internal.space.Checkable;
import java.util.Arrays;

/**
 * Processes that take turns, over variables and channels. It is compiled to bytecode as a model in a file is. It is
 * immutable, and has the properties {@code deadlock} and {@code assert}.
 *
 * <pre>{@code
 * ProcessSystem.Builder system = ProcessSystem.builder("handover");
 * Channel link = system.channel("link", 1, Values.range(0, 9));
 * Variable<Integer> got = system.variable("got", Values.range(0, 9), 0);
 *
 * ProcessDefinition sender = system.process("sender", "ready").end("sent");
 * sender.transition("ready", "sent").send(link, 7);
 * ProcessDefinition receiver = system.process("receiver", "waiting").end("done");
 * receiver.transition("waiting", "done").receive(link, got);
 *
 * Result result = Everypath.model(system.build()).ltl("arrives", eventually(got.is(7))).check();
 * }</pre>
 *
 * @since 0.1
 */
public final class ProcessSystem {
    private final Checkable model;

    private ProcessSystem(Checkable model) {
        this.model = model;
    }

    /** Starts a system that reports call by this name. */
    public static Builder builder(String name) {
        return new Builder(new ProgramParts(new Home(name)));
    }

    Checkable model() {
        return model;
    }

    /**
     * Collects one system, on one thread. A method throws {@link dev.everypath.engine.InputException} for a name that
     * is taken and for a number out of range, and {@link IllegalStateException} after {@link #build}.
     *
     * @since 0.1
     */
    @CheckReturnValue
    public static final class Builder {
        private final ProgramParts parts;

        private Builder(ProgramParts parts) {
            this.parts = parts;
        }

        /** Adds a variable. A step that sets it to something outside its values makes the model invalid. */
        public <T> Variable<T> variable(String name, Values<T> values, T initial) {
            return new Variable<>(parts.variable(name, values.content(), Expression.unwrap(initial)));
        }

        /** Adds from 1 to 65,535 variables that all start alike. */
        public <T> VariableArray<T> array(String name, int length, Values<T> values, T initial) {
            return new VariableArray<>(parts, parts.array(name, length, values.content(), Expression.unwrap(initial)));
        }

        /**
         * Adds an empty channel. A system can have 255.
         *
         * @param capacity how many messages it holds, up to 65,535; with 0, a send and a receive are one step
         * @param fields what each field of a message can hold; at least one
         */
        public Channel channel(String name, int capacity, Values<?>... fields) {
            return new Channel(parts.channel(
                    name, capacity, Arrays.stream(fields).map(Values::content).toList()));
        }

        /** Adds a process that starts at this location. A system can have 255. */
        public ProcessDefinition process(String name, String initialLocation) {
            return new ProcessDefinition(parts, parts.process(name, initialLocation, Caller.of(ProcessSystem.class)));
        }

        /**
         * Finishes the system. Its variables, channels and processes can still make conditions.
         *
         * @throws dev.everypath.engine.InputException if it has no process, or if a location looks misspelt: nothing
         *     leads there, or nothing leaves it and it is no end
         */
        public ProcessSystem build() {
            return new ProcessSystem(parts.build());
        }
    }
}
