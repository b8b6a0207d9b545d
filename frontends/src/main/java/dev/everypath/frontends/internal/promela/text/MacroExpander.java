package dev.everypath.frontends.internal.promela.text;

import dev.everypath.frontends.internal.source.Source;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Expands macros in a stream of words, as a C preprocessor does. */
final class MacroExpander {
    /** Bounds the words made on the way, most of which a bomb never lets out. */
    private static final long MAX_WORK = 3L * Limits.WORDS;

    /** What all the expanders of one model share. */
    static final class Table {
        final GivenMacros given;
        final Map<String, Macro> macros;
        private final Set<String> active = new HashSet<>();
        private long work;
        private int nesting;

        Table(GivenMacros given) {
            this.given = given;
            this.macros = new HashMap<>(given.macros());
        }

        boolean isDefined(String name) {
            given.noteTested(name);
            return macros.containsKey(name);
        }
    }

    private final Table table;
    private final Supplier<Lexeme> input;

    /** Words to read again. Among them, the macro's name as an {@code END} marks where an expansion stops. */
    private final Deque<Lexeme> pending = new ArrayDeque<>();

    MacroExpander(Table table, Supplier<Lexeme> input) {
        this.table = table;
        this.input = input;
    }

    static List<Lexeme> expandAll(Table table, List<Lexeme> words) {
        if (words.isEmpty()) {
            return words;
        }
        Lexeme end = words.get(words.size() - 1).as(Lexeme.Kind.END, "");
        if (table.nesting++ > Limits.NESTING) {
            throw Limits.exceeded(end, "macros are nested too deeply", Limits.NESTING);
        }
        Iterator<Lexeme> rest = words.iterator();
        MacroExpander expander = new MacroExpander(table, () -> rest.hasNext() ? rest.next() : end);
        List<Lexeme> expanded = new ArrayList<>();
        for (Lexeme word = expander.next(); word.kind() != Lexeme.Kind.END; word = expander.next()) {
            expanded.add(word);
            if (expanded.size() > Limits.ARGUMENT_WORDS) {
                throw Limits.exceeded(
                        word, "this has too many words once its macros are expanded", Limits.ARGUMENT_WORDS);
            }
        }
        table.nesting--;
        return expanded;
    }

    static Problem tooMany(Lexeme place) {
        return Limits.exceeded(place, "the model has too many words once its macros are expanded", Limits.WORDS);
    }

    Lexeme next() {
        Lexeme word = take();
        while (word.kind() == Lexeme.Kind.NAME) {
            Macro macro = table.macros.get(word.text());
            if (macro == null) {
                return word.is("__LINE__") ? word.as(Lexeme.Kind.NUMBER, Integer.toString(word.line())) : word;
            }
            if (macro.takesArguments() && !opensArguments()) {
                return word;
            }
            boolean lineEnded = word.gap().isLineEnd();
            expand(word, macro);
            word = take();
            // An expansion to nothing must not swallow the line end before it, which may be a separator.
            word = lineEnded ? word.after(Lexeme.Gap.LINE) : word;
        }
        return word;
    }

    private Lexeme take() {
        while (!pending.isEmpty()
                && pending.peek().kind() == Lexeme.Kind.END
                && !pending.peek().is("")) {
            table.active.remove(pending.pop().text());
        }
        Lexeme word = pending.isEmpty() ? input.get() : pending.pop();
        return word.kind() == Lexeme.Kind.NAME && table.active.contains(word.text())
                ? word.as(Lexeme.Kind.SPENT_NAME, word.text())
                : word;
    }

    private boolean opensArguments() {
        Lexeme following = take();
        pending.push(following);
        return following.is("(");
    }

    private void expand(Lexeme name, Macro macro) {
        table.given.noteExpanded(macro.name());
        List<List<Lexeme>> values = List.of();
        List<Lexeme> written = List.of();
        if (macro.takesArguments()) {
            int count = macro.parameters().size();
            Arguments arguments = Arguments.read(name, this::take, macro.isVariadic() ? count : Integer.MAX_VALUE);
            values = arguments.values();
            if (macro.isVariadic() && values.size() == count - 1) {
                values.add(List.of());
            }
            arguments.requireCount(name, count);
            written = arguments.written();
        }
        Lexeme.Expansion use =
                name.expansion() != null ? name.expansion() : new Lexeme.Expansion(name.text() + Lexeme.join(written));
        List<Lexeme> words = substitute(name, macro, values);
        pending.push(name.as(Lexeme.Kind.END, macro.name()));
        for (int i = words.size() - 1; i >= 0; i--) {
            pending.push(
                    words.get(i).at(name, i == 0 ? name.gap() : words.get(i).gap(), use));
        }
        table.active.add(macro.name());
    }

    private List<Lexeme> substitute(Lexeme name, Macro macro, List<List<Lexeme>> values) {
        List<Lexeme> body = macro.body();
        Map<Integer, List<Lexeme>> expanded = new HashMap<>();
        List<Lexeme> words = new ArrayList<>();
        boolean pasting = false;
        boolean leftIsEmpty = false;
        for (int i = 0; i < body.size(); i++) {
            Lexeme word = body.get(i);
            if (word.is("##")) {
                pasting = true;
                continue;
            }
            int parameter = macro.parameters().indexOf(word.text());
            int quoted = word.is("#") && i + 1 < body.size()
                    ? macro.parameters().indexOf(body.get(i + 1).text())
                    : -1;
            List<Lexeme> part = List.of(word);
            if (quoted >= 0) {
                part = List.of(word.as(Lexeme.Kind.STRING, quote(values.get(quoted))));
                i++;
            } else if (parameter >= 0) {
                boolean verbatim =
                        pasting || (i + 1 < body.size() && body.get(i + 1).is("##"));
                part = verbatim
                        ? values.get(parameter)
                        : expanded.computeIfAbsent(parameter, index -> expandAll(table, values.get(index)));
            }
            charge(name, part.size() + word.text().length() / 64);
            append(words, part, word.gap(), pasting && !leftIsEmpty, name);
            leftIsEmpty = part.isEmpty() && (leftIsEmpty || !pasting);
            pasting = false;
        }
        charge(name, 1);
        return words;
    }

    private void append(List<Lexeme> words, List<Lexeme> part, Lexeme.Gap gap, boolean paste, Lexeme name) {
        if (part.isEmpty()) {
            return;
        }
        words.add(
                paste
                        ? paste(words.remove(words.size() - 1), part.get(0), name)
                        : part.get(0).after(gap));
        words.addAll(part.subList(1, part.size()));
    }

    private Lexeme paste(Lexeme left, Lexeme right, Lexeme name) {
        String text = left.text() + right.text();
        charge(name, text.length());
        Lexeme joined = text.startsWith("/") ? left : new Scanner(new Source("", text, "")).next();
        if (!joined.is(text)) {
            throw name.problem(
                    Problem.SYNTAX, "'##' in '" + name.text() + "' makes '" + text + "', which is not one word");
        }
        return left.as(joined.kind(), text);
    }

    private String quote(List<Lexeme> words) {
        String text = Lexeme.join(words);
        if (!words.isEmpty()) {
            charge(words.get(0), text.length());
        }
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    private void charge(Lexeme place, int words) {
        table.work += words;
        if (table.work > MAX_WORK) {
            throw tooMany(place);
        }
    }
}
