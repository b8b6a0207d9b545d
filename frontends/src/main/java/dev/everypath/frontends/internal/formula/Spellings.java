package dev.everypath.frontends.internal.formula;

import dev.everypath.engine.internal.logic.Formula.Op;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What each word can mean. Whether a name does mean it depends on where it stands. */
final class Spellings {
    private Spellings() {}

    /** The operators of a word that goes before its operand, outermost first; none for any other word. */
    static List<Op> prefix(String word) {
        return switch (word) {
            case "!", "not", "¬" -> List.of(Op.NOT);
            case "[]", "always", "□" -> List.of(Op.ALWAYS);
            case "<>", "eventually", "◇", "◊" -> List.of(Op.EVENTUALLY);
            case "next", "○" -> List.of(Op.NEXT);
            default ->
                word.chars().allMatch(letter -> "AEFGX".indexOf(letter) >= 0)
                        ? word.chars().mapToObj(Spellings::letter).toList()
                        : List.of();
        };
    }

    static @Nullable Op infix(String word) {
        return switch (word) {
            case "U", "until", "stronguntil" -> Op.UNTIL;
            case "W", "weakuntil" -> Op.WEAK_UNTIL;
            case "R", "V", "release" -> Op.RELEASE;
            case "&&", "/\\", "and", "∧" -> Op.AND;
            case "||", "\\/", "or", "∨" -> Op.OR;
            case "->", "implies", "→" -> Op.IMPLIES;
            case "<->", "equivalent", "↔" -> Op.IFF;
            default -> null;
        };
    }

    /** What to write for an operator of another tool. */
    static @Nullable String replacement(String word) {
        return switch (word) {
            case "=>" -> "'->'";
            case "<=>", "iff" -> "'<->'";
            case "~>" -> "'G (p -> F q)' for 'p ~> q'";
            case "xor" -> "'!(p <-> q)' for 'p xor q'";
            case "AU", "EU" -> "'A[p U q]' or 'E[p U q]'";
            default -> null;
        };
    }

    /** Whether it is a name, a number or something in quotes. */
    static boolean isValue(String word) {
        if (word.isEmpty()) {
            return false;
        }
        int first = word.codePointAt(0);
        return Character.isLetterOrDigit(first) || "_$\"'".indexOf(first) >= 0;
    }

    static boolean isQuantifier(Op op) {
        return op == Op.EVERY_PATH || op == Op.SOME_PATH;
    }

    private static Op letter(int letter) {
        return switch (letter) {
            case 'A' -> Op.EVERY_PATH;
            case 'E' -> Op.SOME_PATH;
            case 'F' -> Op.EVENTUALLY;
            case 'G' -> Op.ALWAYS;
            default -> Op.NEXT;
        };
    }
}
