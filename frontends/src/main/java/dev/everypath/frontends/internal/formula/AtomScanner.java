package dev.everypath.frontends.internal.formula;

import java.util.Set;

/** Finds where an atom ends. It knows only that values and operators alternate; the model checks the rest. */
record AtomScanner(Words words, Complaints complaints) {
    private static final Set<String> SIGNS = Set.of("-", "+", "~", "!");
    private static final Set<String> SELECTORS = Set.of(".", "@", "?", "??", FormulaParser.REMOTE_COLON);

    /**
     * The extent of an atom.
     *
     * @param firstOperator the first word outside brackets that computes with two values, or -1
     * @param bitOperator the first {@code &} or {@code |} outside brackets, or -1
     */
    record Extent(int end, int firstOperator, int bitOperator) {}

    Extent scan(int from) {
        int firstOperator = -1;
        int bitOperator = -1;
        int at = afterValue(from);
        while (!words.endsOperand(at)) {
            requireOperator(at);
            String word = words.get(at);
            if (firstOperator < 0 && !SELECTORS.contains(word)) {
                firstOperator = at;
            }
            if (bitOperator < 0 && (word.equals("&") || word.equals("|"))) {
                bitOperator = at;
            }
            refuseTemporalOperand(at);
            at = words.is(at + 1, "[") && word.startsWith("?") ? words.after(at + 1) : afterValue(at + 1);
        }
        refuseEnclosedTemporal(from, at);
        return new Extent(at, firstOperator, bitOperator);
    }

    private int afterValue(int from) {
        int at = from;
        while (SIGNS.contains(words.get(at))) {
            at++;
        }
        if (!Spellings.isValue(words.get(at)) && !words.is(at, "(")) {
            throw complaints.error(at, missingOperand(at));
        }
        do {
            at = words.after(at);
        } while (words.opens(at));
        return at;
    }

    private String missingOperand(int at) {
        if (at == words.size()) {
            return at == 0 ? "the formula is empty" : "the formula ends too early, after '" + words.get(at - 1) + "'";
        }
        return "expected a condition " + (at == 0 ? "" : "after '" + words.get(at - 1) + "' ") + "but found '"
                + words.get(at) + "'";
    }

    private void requireOperator(int at) {
        String word = words.get(at);
        String replacement = Spellings.replacement(word);
        if (replacement != null) {
            throw complaints.error(at, "'" + word + "' is no operator here; write " + replacement);
        } else if (words.isQuestion(at)) {
            throw complaints.error(at, "put a conditional in parentheses: (c ? a : b)");
        } else if (Spellings.isValue(word) || !Spellings.prefix(word).isEmpty()) {
            throw complaints.error(at, "expected an operator between '" + words.get(at - 1) + "' and '" + word + "'");
        }
    }

    private void refuseTemporalOperand(int operator) {
        int operand = operator + 1;
        while (words.is(operand, "!")) {
            operand++;
        }
        if (!SELECTORS.contains(words.get(operator)) && isSurelyTemporal(operand)) {
            String word = words.get(operator);
            throw complaints.error(
                    operator,
                    "'" + word + "' works on values, and '" + words.get(operand) + "' starts a formula"
                            + (word.equals("&") || word.equals("|") ? "; write '" + word + word + "'" : ""));
        }
    }

    private void refuseEnclosedTemporal(int from, int to) {
        for (int at = from + 1; at < to; at++) {
            boolean followsValue = Spellings.isValue(words.get(at - 1)) || words.closes(at - 1);
            if (followsValue ? words.isTemporalInfix(at) : isSurelyTemporal(at) && !words.is(at - 1, ".")) {
                throw complaints.error(
                        at, "'" + words.get(at) + "' is about runs, and cannot stand inside a condition on one state");
            }
        }
    }

    private boolean isSurelyTemporal(int at) {
        return words.isPrefix(at) && Spellings.prefix(words.get(at)).get(0).isTemporal();
    }
}
