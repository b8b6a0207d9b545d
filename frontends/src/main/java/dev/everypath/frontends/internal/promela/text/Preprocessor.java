package dev.everypath.frontends.internal.promela.text;

import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.source.Source;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Carries out the directives of a file and of those that it includes. */
public final class Preprocessor {
    /** An {@code #if} that has not met its {@code #endif}. */
    private static final class Conditional {
        final Lexeme opener;
        final int fileDepth;
        boolean reading;
        boolean settled;
        boolean hadElse;

        Conditional(Lexeme opener, int fileDepth) {
            this.opener = opener;
            this.fileDepth = fileDepth;
        }
    }

    private static final int KEPT_BEFORE_COUNTING = Limits.WORDS / 16;

    private final List<Path> includeFolders;
    private final Predicate<Path> mayInclude;
    private final MacroExpander.Table table;
    private final Deque<Scanner> files = new ArrayDeque<>();
    private final Deque<Conditional> conditionals = new ArrayDeque<>();
    private final Map<Path, Source> included = new LinkedHashMap<>();
    private final List<String> warnings = new ArrayList<>();
    private long wordsRead;

    /** Takes each definition as {@code NAME} or {@code NAME=VALUE}. */
    public Preprocessor(List<String> definitions, List<Path> includeFolders, Predicate<Path> mayInclude) {
        this.mayInclude = mayInclude;
        this.includeFolders = includeFolders;
        this.table = new MacroExpander.Table(new GivenMacros(definitions));
    }

    /** The words of a text, ending with one of kind {@code END}. Macros stay defined for the next text. */
    public List<Lexeme> read(Source source) {
        Map<String, Macro> macros = Map.copyOf(table.macros);
        List<Lexeme> words = new ArrayList<>();
        expand(source, word -> {
            words.add(word);
            if (words.size() == KEPT_BEFORE_COUNTING) {
                count(source, macros);
            }
        });
        return words;
    }

    /** Goes through a long text without keeping its words, so that too many are refused before they fill the heap. */
    private void count(Source source, Map<String, Macro> macros) {
        Preprocessor trial = new Preprocessor(List.of(), includeFolders, mayInclude);
        trial.table.macros.clear();
        trial.table.macros.putAll(macros);
        trial.expand(source, word -> {});
    }

    private void expand(Source source, Consumer<Lexeme> words) {
        files.clear();
        files.push(new Scanner(source));
        MacroExpander expander = new MacroExpander(table, this::nextWord);
        int count = 0;
        Lexeme word;
        do {
            word = expander.next();
            if (word.expansion() != null) {
                word.expansion().count();
            }
            if (count++ > Limits.WORDS) {
                throw MacroExpander.tooMany(word);
            }
            words.accept(word);
        } while (word.kind() != Lexeme.Kind.END);
    }

    public List<Source> includedFiles() {
        return List.copyOf(included.values());
    }

    public List<String> warnings() {
        List<String> all = table.given.warnings();
        all.addAll(warnings);
        return all;
    }

    private Lexeme nextWord() {
        while (true) {
            Scanner file = files.getFirst();
            Lexeme word = file.next();
            if (wordsRead++ > 2L * Limits.WORDS) {
                throw Limits.exceeded(word, "the model and what it includes have too many words", 2L * Limits.WORDS);
            }
            if (word.kind() == Lexeme.Kind.END) {
                Conditional open = conditionals.peek();
                if (open != null && open.fileDepth == files.size()) {
                    throw open.opener.problem(Problem.SYNTAX, "this #" + open.opener.text() + " has no #endif");
                }
                if (files.size() == 1) {
                    return word;
                }
                files.pop();
            } else if (word.is("#") && word.gap() == Lexeme.Gap.LINE) {
                List<Lexeme> line = file.restOfLine();
                if (!line.isEmpty()) {
                    directive(line.get(0), line.subList(1, line.size()));
                }
            } else if (isReading()) {
                return word;
            }
        }
    }

    private boolean isReading() {
        return conditionals.isEmpty() || conditionals.getFirst().reading;
    }

    private void directive(Lexeme name, List<Lexeme> rest) {
        switch (name.text()) {
            case "if", "ifdef", "ifndef" -> open(name, rest);
            case "elif", "else" -> branch(name, rest);
            case "endif" -> conditionals.remove(innermost(name));
            default -> {
                if (isReading()) {
                    carryOut(name, rest);
                }
            }
        }
    }

    private void carryOut(Lexeme name, List<Lexeme> rest) {
        switch (name.text()) {
            case "define" -> define(name, rest);
            case "undef" -> table.macros.remove(macroName(name, rest));
            case "include" -> include(name, rest);
            case "error" -> throw name.problem(Problem.SEMANTIC, "#error " + Lexeme.join(rest));
            case "warning" -> warnings.add(name.origin().fileAndLine() + ": " + Lexeme.join(rest));
            case "pragma", "line", "ident" -> {}
            default -> {
                if (name.kind() != Lexeme.Kind.NUMBER) {
                    throw name.problem(Problem.SYNTAX, "there is no directive #" + name.text());
                }
            }
        }
    }

    private void define(Lexeme directive, List<Lexeme> words) {
        Macro macro = Macro.parse(directive, words);
        table.given.noteDefined(macro, directive);
        table.macros.put(macro.name(), macro);
    }

    private void open(Lexeme name, List<Lexeme> rest) {
        if (conditionals.size() == Limits.NESTING) {
            throw Limits.exceeded(name, "this is nested too deeply", Limits.NESTING);
        }
        Conditional conditional = new Conditional(name, files.size());
        conditional.reading = isReading()
                && (name.is("if")
                        ? IfCondition.holds(name, rest, table)
                        : table.isDefined(macroName(name, rest)) == name.is("ifdef"));
        conditional.settled = conditional.reading || !isReading();
        conditionals.push(conditional);
    }

    private void branch(Lexeme name, List<Lexeme> rest) {
        Conditional conditional = innermost(name);
        if (conditional.hadElse) {
            throw name.problem(Problem.SYNTAX, "this #" + name.text() + " comes after an #else");
        }
        conditional.hadElse = name.is("else");
        conditional.reading = !conditional.settled && (name.is("else") || IfCondition.holds(name, rest, table));
        conditional.settled |= conditional.reading;
    }

    private Conditional innermost(Lexeme name) {
        Conditional open = conditionals.peek();
        if (open == null || open.fileDepth != files.size()) {
            throw name.problem(Problem.SYNTAX, "this #" + name.text() + " has no #if");
        }
        return open;
    }

    private void include(Lexeme directive, List<Lexeme> rest) {
        if (files.size() > Limits.INCLUDE_DEPTH) {
            throw Limits.exceeded(directive, "files include each other too deeply", Limits.INCLUDE_DEPTH);
        }
        String written =
                Lexeme.join(rest.isEmpty() || rest.get(0).is("<") ? rest : MacroExpander.expandAll(table, rest));
        int close = written.isEmpty() ? -1 : written.indexOf(written.startsWith("<") ? '>' : '"', 1);
        if (close < 0 || !(written.startsWith("\"") || written.startsWith("<"))) {
            throw directive.problem(Problem.SYNTAX, "#include needs a file's name in quotes");
        }
        Path file = find(written.substring(1, close), rest.get(0));
        try {
            files.push(new Scanner(included.computeIfAbsent(file, Source::read)));
        } catch (Rejection unreadable) {
            throw rest.get(0).problem(unreadable.kind(), "cannot include " + unreadable.getMessage());
        }
    }

    private Path find(String name, Lexeme place) {
        try {
            List<Path> candidates = new ArrayList<>();
            candidates.add(Path.of(files.getFirst().source().path()).resolveSibling(name));
            includeFolders.forEach(folder -> candidates.add(folder.resolve(name)));
            candidates.removeIf(mayInclude.negate());
            if (candidates.isEmpty()) {
                throw place.problem(Problem.SEMANTIC, "'" + name + "' is outside the folders that may be read");
            }
            for (Path candidate : candidates) {
                if (Files.isRegularFile(candidate)) {
                    return candidate;
                }
            }
        } catch (InvalidPathException impossibleName) {
            throw place.problem(Problem.SEMANTIC, "this is not a valid file name: " + impossibleName.getReason());
        }
        throw place.problem(
                Problem.SEMANTIC, "there is no file '" + name + "' beside this one, nor in a folder given with -I");
    }

    private static String macroName(Lexeme directive, List<Lexeme> rest) {
        if (rest.isEmpty() || !rest.get(0).isName()) {
            throw directive.problem(Problem.SYNTAX, "#" + directive.text() + " needs the name of a macro");
        }
        return rest.get(0).text();
    }
}
