package dev.everypath.frontends.internal.promela.text;

import java.util.ArrayList;
import java.util.List;

/** A {@code #define}. */
record Macro(String name, boolean takesArguments, List<String> parameters, List<Lexeme> body) {
    static final String REST = "__VA_ARGS__";

    /** Reads the words after {@code #define}. */
    static Macro parse(Lexeme directive, List<Lexeme> words) {
        if (words.isEmpty() || !words.get(0).isName()) {
            throw (words.isEmpty() ? directive : words.get(0)).problem(Problem.SYNTAX, "a macro needs a name");
        }
        String name = words.get(0).text();
        if (words.size() == 1 || !words.get(1).is("(") || words.get(1).gap() != Lexeme.Gap.NONE) {
            return new Macro(name, false, List.of(), checked(words.subList(1, words.size())));
        }
        List<String> parameters = new ArrayList<>();
        int at = 2;
        while (at < words.size() && !words.get(at).is(")")) {
            Lexeme word = words.get(at);
            boolean wantsComma = at % 2 == 1;
            if (wantsComma ? !word.is(",") : !word.isName() && !word.is("...")) {
                throw word.problem(Problem.SYNTAX, wantsComma ? "expected ',' or ')'" : "expected a parameter's name");
            }
            if (!wantsComma) {
                parameters.add(word.isName() ? word.text() : REST);
            }
            at++;
        }
        if (at == words.size()) {
            throw words.get(1).problem(Problem.SYNTAX, "this list of parameters is never closed");
        }
        return new Macro(name, true, parameters, checked(words.subList(at + 1, words.size())));
    }

    boolean isVariadic() {
        return parameters.contains(REST);
    }

    private static List<Lexeme> checked(List<Lexeme> body) {
        if (!body.isEmpty()) {
            for (Lexeme end : List.of(body.get(0), body.get(body.size() - 1))) {
                if (end.is("##")) {
                    throw end.problem(Problem.SYNTAX, "'##' needs a word on each side");
                }
            }
        }
        return List.copyOf(body);
    }
}
