package dev.everypath.dsl.internal.lambda;

import dev.everypath.dsl.internal.structure.Snapshot;
import dev.everypath.engine.internal.space.Atom;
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

    /** The user's objects among all this. A condition leads to its whole model, of which only the lambdas count. */
    Stream<Object> usersObjects() {
        return watched.stream()
                .flatMap(each -> each.code().object() instanceof Conditions
                        ? each.before().reached().stream()
                                .filter(LambdaCondition.class::isInstance)
                                .map(condition -> ((LambdaCondition) condition).test())
                        : Stream.of(each.code().object()));
    }
}
