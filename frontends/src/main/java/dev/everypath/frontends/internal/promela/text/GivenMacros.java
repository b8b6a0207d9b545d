package dev.everypath.frontends.internal.promela.text;

import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.source.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** The macros given with {@code -D}. One that has no effect gets a warning: the verdict is then about another model. */
final class GivenMacros {
    private static final Pattern FORM = Pattern.compile("[A-Za-z_]\\w*(\\([^)]*\\))?(=.*)?", Pattern.DOTALL);

    private final Map<String, Macro> standing = new LinkedHashMap<>();
    private final Set<String> unused = new LinkedHashSet<>();
    private final Set<String> tested = new LinkedHashSet<>();
    private final List<String> replaced = new ArrayList<>();

    /** Takes each definition as {@code NAME} or {@code NAME=VALUE}. */
    GivenMacros(List<String> definitions) {
        for (String definition : definitions) {
            Macro macro = parse(definition);
            standing.put(macro.name(), macro);
            unused.add(macro.name());
        }
    }

    Map<String, Macro> macros() {
        return standing;
    }

    void noteExpanded(String name) {
        unused.remove(name);
    }

    /** The model has asked whether this macro is defined. */
    void noteTested(String name) {
        unused.remove(name);
        tested.add(name);
    }

    void noteDefined(Macro macro, Lexeme place) {
        Macro given = standing.get(macro.name());
        if (given != null && !Lexeme.join(given.body()).equals(Lexeme.join(macro.body()))) {
            standing.remove(macro.name());
            unused.remove(macro.name());
            replaced.add(place.origin().fileAndLine() + ": this #define replaces -D " + macro.name()
                    + "; to make it a default, put it between '#ifndef " + macro.name() + "' and '#endif'");
        }
    }

    List<String> warnings() {
        List<String> warnings = new ArrayList<>(replaced);
        for (String name : unused) {
            warnings.add(
                    "-D " + name + " has no effect, as the model does not use it" + Spelling.didYouMean(name, tested));
        }
        return warnings;
    }

    private static Macro parse(String definition) {
        if (!FORM.matcher(definition).matches()) {
            throw new Rejection("usage", null, "-D takes NAME or NAME=VALUE, not '" + definition + "'");
        }
        String text = definition.contains("=") ? definition.replaceFirst("=", " ") : definition + " 1";
        Scanner scanner = new Scanner(new Source("-D", text.replace('\n', ' '), ""));
        List<Lexeme> words = new ArrayList<>(List.of(scanner.next()));
        words.addAll(scanner.restOfLine());
        return Macro.parse(words.get(0), words);
    }
}
