package dev.everypath.frontends.internal.promela.text;

/** The values of numbers, characters and strings. */
public final class Literals {
    private static final long LARGEST = 0xFFFF_FFFFL;

    private Literals() {}

    /** As Promela reads it: a leading zero means nothing, and 32 bits wrap into an int. */
    public static int inPromela(Lexeme word) {
        if (word.isName()) {
            return word.is("false") ? 0 : 1;
        }
        long value = word.kind() == Lexeme.Kind.CHARACTER ? character(word) : number(word, word.text(), 10);
        if (value > LARGEST) {
            throw word.problem(Problem.SEMANTIC, word.text() + " does not fit in 32 bits");
        }
        return (int) value;
    }

    /** A string's text, without its quotes and escapes. */
    public static String string(Lexeme word) {
        String quoted = word.text();
        StringBuilder text = new StringBuilder();
        for (int i = 1; i < quoted.length() - 1; i++) {
            text.append(quoted.charAt(i) == '\\' ? escaped(quoted.charAt(++i)) : quoted.charAt(i));
        }
        return text.toString();
    }

    static long inC(Lexeme word) {
        return word.kind() == Lexeme.Kind.CHARACTER
                ? character(word)
                : number(
                        word,
                        word.text().replaceFirst("[uUlL]+$", ""),
                        word.text().startsWith("0") ? 8 : 10);
    }

    private static long character(Lexeme word) {
        String text = string(word);
        if (text.length() != 1) {
            throw word.problem(Problem.SYNTAX, "single quotes hold exactly one character");
        }
        return text.charAt(0);
    }

    private static long number(Lexeme word, String digits, int radix) {
        try {
            boolean hexadecimal = digits.startsWith("0x") || digits.startsWith("0X");
            return hexadecimal ? Long.parseLong(digits.substring(2), 16) : Long.parseLong(digits, radix);
        } catch (NumberFormatException notANumber) {
            throw word.problem(Problem.SYNTAX, "'" + word.text() + "' is not a number that can be used here");
        }
    }

    private static char escaped(char letter) {
        return switch (letter) {
            case 'n' -> '\n';
            case 't' -> '\t';
            case 'r' -> '\r';
            case 'f' -> '\f';
            default -> letter;
        };
    }
}
