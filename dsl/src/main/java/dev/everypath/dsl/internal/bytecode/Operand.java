package dev.everypath.dsl.internal.bytecode;

import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * What is known of a local variable or a stack entry.
 *
 * @param selector for an {@code int}, what it is known to equal, in the terms of {@link Written}
 */
record Operand(int size, int selector, Set<Source> sources) implements org.objectweb.asm.tree.analysis.Value {
    static final Operand PLAIN = plain(1);

    static Operand plain(int size) {
        return new Operand(size, Written.EVERY, Set.of());
    }

    static Operand of(Source source) {
        return new Operand(1, Written.EVERY, Set.of(source));
    }

    static Operand index(int selector) {
        return new Operand(1, selector, Set.of());
    }

    /** Any value of this type that is not part of the state. */
    static Operand unknown(Type type) {
        return of(Source.UNKNOWN).as(type);
    }

    @Override
    public int getSize() {
        return size;
    }

    Operand or(Operand other) {
        Set<Source> both = new LinkedHashSet<>(sources);
        both.addAll(other.sources);
        return new Operand(Math.min(size, other.size), selector == other.selector ? selector : Written.EVERY, both);
    }

    /** A number or an immutable object computed from this one. */
    Operand derived(int newSize) {
        Set<Source> statics = new LinkedHashSet<>();
        for (Source source : sources) {
            if (source.isFromStatic()) {
                statics.add(Source.of(Source.Kind.DERIVED, source.name()));
            }
        }
        return new Operand(newSize, Written.EVERY, statics);
    }

    /** This, now known to have the given type. */
    Operand as(Type type) {
        return Jdk.isImmutable(type) ? derived(Math.max(1, type.getSize())) : new Operand(1, Written.EVERY, sources);
    }

    boolean mayBeState() {
        for (Source source : sources) {
            if (source.isState()) {
                return true;
            }
        }
        return false;
    }

    boolean mayBe(Source.Kind kind) {
        return sources.stream().anyMatch(source -> source.kind() == kind);
    }

    boolean isOnly(Source.Kind kind) {
        return !sources.isEmpty() && sources.stream().allMatch(source -> source.kind() == kind);
    }

    /** This, now known to be a record. The state holds only those that cannot change. */
    Operand asRecord() {
        Set<Source> kept = new LinkedHashSet<>();
        sources.forEach(source -> kept.add(source.kind() == Source.Kind.OBJECT ? Source.REPORTING : source));
        return new Operand(1, Written.EVERY, kept);
    }

    boolean isOnly(Source source) {
        return sources.size() == 1 && sources.contains(source);
    }

    // Written out for the same reason as in Source.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Operand that
                && size == that.size
                && selector == that.selector
                && sources.equals(that.sources);
    }

    @Override
    public int hashCode() {
        return Objects.hash(size, selector, sources);
    }
}
