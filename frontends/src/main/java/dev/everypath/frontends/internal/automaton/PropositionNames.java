package dev.everypath.frontends.internal.automaton;

import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.frontends.internal.formula.ParsedFormula;
import dev.everypath.frontends.internal.formula.WrittenAtom;
import dev.everypath.frontends.internal.report.Numbering;
import java.util.List;
import java.util.regex.Pattern;

/** Numbers propositions by their names. With no model to read it, an atom's name is its text, less any quotes. */
public final class PropositionNames {
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"");
    private static final Pattern WHITE_SPACE = Pattern.compile("\\p{IsWhite_Space}++");

    private final Numbering<String> numbers = new Numbering<>();

    public int number(String name) {
        return numbers.of(name);
    }

    /** The formula over these numbers. */
    public Formula adopt(ParsedFormula parsed) {
        int[] adopted =
                parsed.atoms().stream().mapToInt(atom -> number(nameOf(atom))).toArray();
        return parsed.formula().renumbered(atom -> adopted[atom]);
    }

    public List<String> list() {
        return numbers.values();
    }

    static boolean isQuoted(WrittenAtom atom) {
        return QUOTED.matcher(atom.text()).matches();
    }

    static String onOneLine(String text) {
        return WHITE_SPACE.matcher(text).replaceAll(" ").strip();
    }

    private static String nameOf(WrittenAtom atom) {
        return isQuoted(atom) ? atom.text().substring(1, atom.text().length() - 1) : onOneLine(atom.text());
    }
}
