package dev.everypath.frontends.internal.small;

import dev.everypath.frontends.internal.explicit.NameTable;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/**
 * A parsed MINI program. Variables are known by their numbers, and a valuation is the set of those that are true.
 *
 * @param body ends with the one {@code return}
 * @param offset where the procedure starts in the source, on {@code line}
 */
record MiniProgram(NameTable variables, List<Integer> parameters, List<Statement> body, int offset, int line) {
    enum Kind {
        IF,
        ASSIGN,
        READ,
        PRINT,
        RETURN
    }

    /** An expression, with every variable that it mentions. */
    record Expression(Predicate<BitSet> value, BitSet mentioned) {}

    /**
     * One step of the program.
     *
     * @param text as it is written, without any blocks
     * @param variable what an assignment or a read sets
     */
    record Statement(
            Kind kind,
            String text,
            int line,
            int variable,
            Expression expression,
            List<Statement> then,
            List<Statement> otherwise) {}
}
