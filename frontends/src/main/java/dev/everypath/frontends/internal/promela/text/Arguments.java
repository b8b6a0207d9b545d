package dev.everypath.frontends.internal.promela.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * The arguments of one use of a macro or an inline.
 *
 * @param written the whole list, with its parentheses
 */
record Arguments(List<List<Lexeme>> values, List<Lexeme> written) {
    /** Reads from the opening parenthesis to its partner. Commas after the first {@code most} - 1 do not separate. */
    static Arguments read(Lexeme name, Supplier<Lexeme> words, int most) {
        List<List<Lexeme>> values = new ArrayList<>();
        List<Lexeme> written = new ArrayList<>(List.of(words.get()));
        List<Lexeme> current = new ArrayList<>();
        int depth = 0;
        while (true) {
            Lexeme word = words.get();
            if (word.kind() == Lexeme.Kind.END) {
                throw name.problem(Problem.SYNTAX, "the arguments of '" + name.text() + "' are never closed");
            }
            written.add(word);
            if (depth == 0 && (word.is(")") || (word.is(",") && values.size() + 1 < most))) {
                values.add(current);
                current = new ArrayList<>();
                if (word.is(")")) {
                    return new Arguments(values, written);
                }
            } else {
                depth += word.is("(") ? 1 : word.is(")") ? -1 : 0;
                if (depth > Limits.NESTING) {
                    throw Limits.exceeded(word, "this is nested too deeply", Limits.NESTING);
                }
                current.add(word.gap().isLineEnd() ? word.after(Lexeme.Gap.SPACE) : word);
            }
        }
    }

    void requireCount(Lexeme name, int wanted) {
        boolean none = values.size() == 1 && values.get(0).isEmpty();
        if (values.size() != wanted && !(none && wanted == 0)) {
            throw name.problem(
                    Problem.SYNTAX,
                    "'" + name.text() + "' takes " + wanted + (wanted == 1 ? " argument" : " arguments") + ", not "
                            + (none ? 0 : values.size()));
        }
    }
}
