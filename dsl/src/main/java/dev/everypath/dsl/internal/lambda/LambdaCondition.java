package dev.everypath.dsl.internal.lambda;

import dev.everypath.dsl.internal.plain.Thrown;
import dev.everypath.dsl.internal.typed.StateTest;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Origin;
import java.util.function.Predicate;

/**
 * A condition that is a lambda.
 *
 * @param what its name in a message, such as {@code the invariant 'safe'}
 */
record LambdaCondition(String what, Predicate<Object> test, Origin origin, Custody custody) implements StateTest {

    /** Throws {@link ModelFault} if the lambda throws. */
    @Override
    public boolean holdsIn(Object state) {
        Held held = (Held) state;
        boolean holds = false;
        Throwable thrown = null;
        try {
            holds = test.test(held.value());
        } catch (Exception | AssertionError | StackOverflowError failure) {
            thrown = failure;
        }
        if (held.hasChanged()) {
            throw custody.changedBy(what, origin, held);
        } else if (thrown != null) {
            throw new ModelFault(what + " failed: " + Thrown.describe(thrown), Steps.place(thrown, origin));
        }
        return holds;
    }
}
