package dev.everypath.frontends.internal.promela.text;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Replaces each use of an {@code inline} by its body, as a block. Arguments are substituted as text, as in SPIN. */
public final class Inlines {
    private record Inline(List<String> parameters, List<Lexeme> body) {}

    /** Words being read: the model's own, or those of one use of an inline. */
    private static final class Reading {
        final String inline;
        final List<Lexeme> words;
        int position;

        Reading(String inline, List<Lexeme> words) {
            this.inline = inline;
            this.words = words;
        }

        Lexeme peek() {
            return position < words.size()
                    ? words.get(position)
                    : words.get(position - 1).as(Lexeme.Kind.END, "");
        }

        Lexeme next() {
            Lexeme word = peek();
            position = Math.min(words.size(), position + 1);
            return word;
        }
    }

    private final Map<String, Inline> inlines = new HashMap<>();
    private final Deque<Reading> readings = new ArrayDeque<>();
    private final Set<String> active = new HashSet<>();
    private final List<Lexeme> out = new ArrayList<>();
    private long substituted;

    private Inlines() {}

    public static List<Lexeme> expand(List<Lexeme> words) {
        Inlines expansion = new Inlines();
        expansion.readings.push(new Reading("", words));
        while (!expansion.readings.isEmpty()) {
            expansion.step(expansion.readings.getFirst());
        }
        return expansion.out;
    }

    private void step(Reading reading) {
        if (reading.position == reading.words.size()) {
            active.remove(readings.pop().inline);
            return;
        }
        Lexeme word = reading.next();
        Inline inline = word.isName() ? inlines.get(word.text()) : null;
        if (word.is("inline")) {
            define(reading);
        } else if (inline != null && reading.peek().is("(")) {
            use(word, inline, Arguments.read(word, reading::next, Integer.MAX_VALUE));
        } else {
            out.add(word);
        }
    }

    private void define(Reading reading) {
        Lexeme name = reading.next();
        if (!name.isName() || !reading.peek().is("(")) {
            throw name.problem(Problem.SYNTAX, "an inline starts as 'inline name(parameters)'");
        }
        List<List<Lexeme>> written =
                Arguments.read(name, reading::next, Integer.MAX_VALUE).values();
        List<String> parameters = new ArrayList<>();
        for (List<Lexeme> parameter : written) {
            if (parameter.size() == 1 && parameter.get(0).isName()) {
                parameters.add(parameter.get(0).text());
            } else if (written.size() > 1 || !parameter.isEmpty()) {
                throw (parameter.isEmpty() ? name : parameter.get(0))
                        .problem(Problem.SYNTAX, "a parameter of an inline is just a name, without a type");
            }
        }
        if (inlines.put(name.text(), new Inline(parameters, body(reading))) != null) {
            throw name.problem(Problem.SEMANTIC, "the inline '" + name.text() + "' is defined twice");
        }
    }

    private static List<Lexeme> body(Reading reading) {
        Lexeme open = reading.peek();
        if (!open.is("{")) {
            throw open.problem(Problem.SYNTAX, "expected '{', to start the body of the inline");
        }
        int start = reading.position;
        int depth = 0;
        do {
            Lexeme word = reading.next();
            if (word.kind() == Lexeme.Kind.END) {
                throw open.problem(Problem.SYNTAX, "this '{' is never closed");
            }
            depth += word.is("{") ? 1 : word.is("}") ? -1 : 0;
        } while (depth > 0);
        return reading.words.subList(start, reading.position);
    }

    private void use(Lexeme name, Inline inline, Arguments arguments) {
        arguments.requireCount(name, inline.parameters().size());
        if (!inline.parameters().isEmpty() && arguments.values().contains(List.<Lexeme>of())) {
            throw name.problem(Problem.SYNTAX, "an argument of '" + name.text() + "' is missing");
        }
        if (!active.add(name.text())) {
            throw name.problem(Problem.SEMANTIC, "the inline '" + name.text() + "' uses itself");
        }
        List<Lexeme> assignment = takeAssignment();
        List<Lexeme> words = new ArrayList<>();
        for (Lexeme word : inline.body()) {
            int parameter = word.isName() ? inline.parameters().indexOf(word.text()) : -1;
            List<Lexeme> replacement = parameter >= 0
                    ? arguments.values().get(parameter)
                    : word.is("return") && !assignment.isEmpty() ? assignment : List.of(word);
            substituted += Math.max(1, replacement.size());
            if (substituted > Limits.WORDS) {
                throw Limits.exceeded(name, "the model has too many words once its inlines are expanded", Limits.WORDS);
            }
            for (int i = 0; i < replacement.size(); i++) {
                Lexeme part = replacement.get(i);
                boolean own = parameter < 0 && replacement.size() == 1;
                Lexeme placed = own ? part : part.at(word, i == 0 ? word.gap() : part.gap(), part.expansion());
                words.add(placed.within(name));
            }
        }
        words.set(0, words.get(0).after((assignment.isEmpty() ? name : assignment.get(0)).gap()));
        readings.push(new Reading(name.text(), words));
    }

    /** Takes back {@code target =} if the inline is used for its value: it then stands for each {@code return}. */
    private List<Lexeme> takeAssignment() {
        int start = out.size() - 1;
        if (start < 1 || !out.get(start).is("=")) {
            return List.of();
        }
        int brackets = 0;
        do {
            Lexeme word = out.get(--start);
            brackets += word.is("]") ? 1 : word.is("[") ? -1 : 0;
        } while (start > 0
                && (brackets > 0
                        || !out.get(start).isName()
                        || out.get(start - 1).is(".")));
        List<Lexeme> taken = out.subList(start, out.size());
        List<Lexeme> assignment = List.copyOf(taken);
        taken.clear();
        return assignment;
    }
}
