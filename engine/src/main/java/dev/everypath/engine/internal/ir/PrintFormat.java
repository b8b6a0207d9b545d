package dev.everypath.engine.internal.ir;

import java.util.List;

/**
 * The format of a {@code printf}: C's {@code %d %i %u %x %o %c} with a width, and {@code %e} for an mtype name.
 *
 * @param notations for each argument, the names that {@code %e} uses
 */
public record PrintFormat(String format, List<Notation.Named> notations) {
    private static final int WIDEST = 200;

    /** Makes the text from the arguments' values. */
    public String apply(long[] values) {
        StringBuilder text = new StringBuilder();
        int argument = 0;
        int at = 0;
        while (at < format.length()) {
            int end = format.charAt(at) == '%' ? conversionAt(at + 1) : -1;
            if (end == at + 1 && format.charAt(end) == '%') {
                text.append('%');
            } else if (end < 0 || format.charAt(end) == '%' || argument == values.length) {
                text.append(format.charAt(at));
                end = at;
            } else {
                String value = convert(format.charAt(end), (int) values[argument], notations.get(argument));
                text.append(pad(value, format.substring(at + 1, end)));
                argument++;
            }
            at = end + 1;
        }
        return text.toString();
    }

    /** Where the conversion's letter is, after any flags and width; -1 if there is none. */
    private int conversionAt(int start) {
        int at = start;
        while (at < format.length() && at < start + 5 && "-0123456789".indexOf(format.charAt(at)) >= 0) {
            at++;
        }
        return at < format.length() && "diuxoce%".indexOf(format.charAt(at)) >= 0 ? at : -1;
    }

    private static String convert(char letter, int value, Notation.Named notation) {
        return switch (letter) {
            case 'u' -> Integer.toUnsignedString(value);
            case 'x' -> Integer.toHexString(value);
            case 'o' -> Integer.toOctalString(value);
            case 'c' -> String.valueOf((char) (value & 0xFF));
            case 'e' -> notation.show(value);
            default -> Integer.toString(value);
        };
    }

    private static String pad(String value, String flags) {
        String digits = flags.replace("-", "");
        int missing = digits.isEmpty() ? 0 : Math.max(0, Math.min(WIDEST, Integer.parseInt(digits)) - value.length());
        if (flags.startsWith("-")) {
            return value + " ".repeat(missing);
        }
        return (flags.startsWith("0") && !value.startsWith("-") ? "0" : " ").repeat(missing) + value;
    }
}
