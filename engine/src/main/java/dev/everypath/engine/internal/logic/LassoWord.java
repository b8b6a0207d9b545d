package dev.everypath.engine.internal.logic;

import java.util.BitSet;
import java.util.List;

/** Evaluates LTL on a word that ends in a loop, straight from the definitions. It shares nothing with the automata. */
public final class LassoWord {
    private final List<BitSet> letters;
    private final int loopStart;
    private final int length;

    private LassoWord(List<BitSet> letters, int loopStart) {
        this.letters = letters;
        this.loopStart = loopStart;
        this.length = letters.size();
    }

    /**
     * Whether the word satisfies the formula. The time is linear in the length times the size of the formula.
     *
     * @param letters for each position, the propositions that are true there
     * @param loopStart the position that follows the last
     */
    public static boolean satisfies(Formula ltl, List<BitSet> letters, int loopStart) {
        if (loopStart < 0 || loopStart >= letters.size()) {
            throw new IllegalArgumentException("a word of " + letters.size() + " letters cannot loop to " + loopStart);
        }
        return new LassoWord(letters, loopStart).positions(ltl).get(0);
    }

    /** Where the formula holds, in a set that the caller may change. */
    private BitSet positions(Formula formula) {
        return switch (formula.op()) {
            case TRUE -> everywhere();
            case FALSE -> new BitSet();
            case ATOM -> {
                BitSet result = new BitSet();
                int position = 0;
                for (BitSet letter : letters) {
                    if (letter.get(formula.proposition())) {
                        result.set(position);
                    }
                    position++;
                }
                yield result;
            }
            case NOT -> not(positions(formula.first()));
            case AND -> {
                BitSet result = everywhere();
                for (Formula operand : formula.operands()) {
                    result.and(positions(operand));
                }
                yield result;
            }
            case OR -> {
                BitSet result = new BitSet();
                for (Formula operand : formula.operands()) {
                    result.or(positions(operand));
                }
                yield result;
            }
            case IMPLIES -> {
                BitSet result = not(positions(formula.first()));
                result.or(positions(formula.second()));
                yield result;
            }
            case IFF -> {
                BitSet result = not(positions(formula.first()));
                result.xor(positions(formula.second()));
                yield result;
            }
            case NEXT -> {
                BitSet operand = positions(formula.first());
                BitSet result = operand.get(1, length);
                result.set(length - 1, operand.get(loopStart));
                yield result;
            }
            case EVENTUALLY -> until(everywhere(), positions(formula.first()), false);
            case ALWAYS -> until(positions(formula.first()), new BitSet(), true);
            case UNTIL -> until(positions(formula.first()), positions(formula.second()), false);
            case WEAK_UNTIL -> until(positions(formula.first()), positions(formula.second()), true);
            case RELEASE -> not(until(not(positions(formula.first())), not(positions(formula.second())), false));
            case SOME_PATH, EVERY_PATH -> throw new IllegalArgumentException("not LTL: " + formula.op());
        };
    }

    /** One pass backwards through the loop settles its first position, and a second pass all the others. */
    private BitSet until(BitSet meanwhile, BitSet goal, boolean mayWaitForever) {
        boolean holds = mayWaitForever;
        for (int position = length - 1; position >= loopStart; position--) {
            holds = goal.get(position) || (holds && meanwhile.get(position));
        }
        BitSet result = new BitSet();
        for (int position = length - 1; position >= 0; position--) {
            holds = goal.get(position) || (holds && meanwhile.get(position));
            if (holds) {
                result.set(position);
            }
        }
        return result;
    }

    private BitSet everywhere() {
        return not(new BitSet());
    }

    private BitSet not(BitSet positions) {
        positions.flip(0, length);
        return positions;
    }
}
