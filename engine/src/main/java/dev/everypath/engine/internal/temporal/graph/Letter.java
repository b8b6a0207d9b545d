package dev.everypath.engine.internal.temporal.graph;

import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.PlainState;
import java.util.BitSet;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * What the propositions of one goal say in some state.
 *
 * @param truths those that are true
 * @param failures those whose evaluation fails; they count as false wherever that is no error
 */
public record Letter(BitSet truths, BitSet failures) {
    /** What the plain path says in a state, about the propositions that have these atoms. */
    public static Letter of(PlainState state, int[] atoms) {
        Letter letter = new Letter(new BitSet(), new BitSet());
        for (int i = 0; i < atoms.length; i++) {
            try {
                letter.truths.set(i, state.evaluate(atoms[i]) != 0);
            } catch (ModelFault fault) {
                letter.failures.set(i);
            }
        }
        return letter;
    }

    public boolean satisfies(Formula condition) {
        return condition.holds(truths::get);
    }

    /** The first failing proposition that must be asked to decide the condition. */
    OptionalInt failureIn(Formula condition) {
        if (failures.isEmpty()) {
            return OptionalInt.empty();
        }
        IntStream.Builder asked = IntStream.builder();
        condition.holds(proposition -> {
            asked.add(proposition);
            return truths.get(proposition);
        });
        return asked.build().filter(failures::get).findFirst();
    }
}
