package dev.everypath.frontends.internal.promela.random;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** What can be named at one point of a random model. */
final class Scope {
    /** A variable or a field; each {@code #} in its text stands for an index, 0 or 1. */
    record Variable(String text, Type type) {}

    /** @param lasting whether it outlives every process that could be handed it in a message */
    record Channel(String text, List<Type> fields, boolean buffered, boolean lasting) {
        boolean isLink() {
            return fields.equals(List.of(Type.BYTE));
        }
    }

    record Proctype(String name, List<Type> parameters) {}

    /**
     * A process that is alive for as long as the one being written.
     *
     * @param asks whether it uses {@code enabled}. Asked in turn about such a process, pan really runs its statement.
     */
    record Elder(String name, int pid, boolean alone, boolean asks, List<Variable> locals) {}

    final List<Variable> variables = new ArrayList<>();
    final List<Channel> channels = new ArrayList<>();
    final List<String> arrays = new ArrayList<>();
    final List<String> inlines = new ArrayList<>();
    final List<Proctype> runnable = new ArrayList<>();
    final List<Elder> elders = new ArrayList<>();

    Scope inner() {
        Scope inner = new Scope();
        inner.variables.addAll(variables);
        inner.channels.addAll(channels);
        inner.arrays.addAll(arrays);
        inner.inlines.addAll(inlines);
        inner.runnable.addAll(runnable);
        inner.elders.addAll(elders);
        return inner;
    }

    List<Variable> variables(Predicate<Type> wanted) {
        return variables.stream().filter(it -> wanted.test(it.type())).toList();
    }

    List<Channel> channels(Predicate<Channel> wanted) {
        return channels.stream().filter(wanted).toList();
    }
}
