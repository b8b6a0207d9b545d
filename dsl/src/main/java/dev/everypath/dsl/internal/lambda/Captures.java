package dev.everypath.dsl.internal.lambda;

import dev.everypath.dsl.internal.structure.Instances;
import dev.everypath.dsl.internal.structure.Snapshot;
import dev.everypath.engine.internal.space.Atom;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Notices a change to an object that a lambda has captured. That is state which the search does not store. */
final class Captures {
    /** Lambdas or arguments of the user's, with what a message calls their owner. */
    record Code(Object object, String owner) {}

    /** Those that one check evaluates. */
    record Conditions(List<Atom> atoms) {}

    private record Watched(Code code, Snapshot before) {}

    private final List<Watched> watched;

    Captures(List<Code> code) {
        watched = code.stream()
                .map(each -> new Watched(each, new Snapshot(each.object())))
                .toList();
    }

    /** A sentence on the first that is no longer as it was when this was made, if any is. */
    List<String> changes() {
        return watched.stream()
                .filter(each -> !each.before().sameAs(new Snapshot(each.code().object())))
                .limit(1)
                .map(each -> each.code().owner()
                        + " has captured an object that changed during the search, but is no part of the state")
                .toList();
    }

    /** Whether nothing can be written to that a lambda has captured, or finds in a static field of the class around it. */
    boolean areReadOnly() {
        return watched.stream()
                .flatMap(Captures::usersPart)
                .allMatch(part -> part.writable().findAny().isEmpty()
                        && part.reached().stream()
                                .map(Object::getClass)
                                .filter(Class::isSynthetic)
                                .map(Class::getNestHost)
                                .distinct()
                                .flatMap(host -> Arrays.stream(host.getDeclaredFields()))
                                .filter(field -> Modifier.isStatic(field.getModifiers()) && !field.isSynthetic())
                                .allMatch(Captures::isReadOnly));
    }

    /** A condition leads to its whole model, of which only the lambdas are the user's. */
    private static Stream<Snapshot> usersPart(Watched watched) {
        if (!(watched.code().object() instanceof Conditions)) {
            return Stream.of(watched.before());
        }
        return watched.before().reached().stream()
                .filter(LambdaCondition.class::isInstance)
                .map(condition -> new Snapshot(((LambdaCondition) condition).test()));
    }

    private static boolean isReadOnly(Field field) {
        return Modifier.isFinal(field.getModifiers())
                && field.trySetAccessible()
                && new Snapshot(Instances.get(field, null)).writable().findAny().isEmpty();
    }
}
