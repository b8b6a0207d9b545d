package dev.everypath.frontends.internal.promela.syntax;

import dev.everypath.frontends.internal.promela.text.Lexeme;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/** The words of a formula or a condition, which has operators that statements lack and a second use for the arrow. */
public final class FormulaWords {
    private static final Set<String> OF_TWO_SYMBOLS = Set.of("[]", "<>", "<->", "/\\", "\\/", "=>", "<=>", "~>");

    private final List<Lexeme> words = new ArrayList<>();
    private final BitSet remoteColons = new BitSet();
    private final BitSet conditionalArrows = new BitSet();

    FormulaWords(List<Lexeme> scanned, Set<String> processNames) {
        scanned.forEach(this::add);
        markColons(processNames);
    }

    /** The last is of kind {@code END}. */
    public List<Lexeme> all() {
        return words;
    }

    /** Whether the word is the colon of {@code P:x} or {@code P[i]:x}. */
    public boolean isRemoteColon(int at) {
        return remoteColons.get(at);
    }

    /** Whether the word is the arrow of {@code (c -> a : b)}, and so no implication. */
    boolean isConditionalArrow(int at) {
        return conditionalArrows.get(at);
    }

    private void add(Lexeme word) {
        int last = words.size() - 1;
        if (last >= 0 && OF_TWO_SYMBOLS.contains(words.get(last).text() + word.text()) && !word.is("")) {
            words.set(last, symbol(words.get(last), words.get(last).text() + word.text()));
        } else if (word.is("!!")) {
            words.add(symbol(word, "!"));
            words.add(symbol(word, "!").after(Lexeme.Gap.NONE));
        } else {
            words.add(word.is("-->") ? symbol(word, "->") : word);
        }
    }

    private void markColons(Set<String> processNames) {
        Deque<Integer> openers = new ArrayDeque<>();
        int[] lastArrows = new int[words.size() + 1];
        int subject = 0;
        for (int at = 0; at < words.size(); at++) {
            int previousSubject = subject;
            subject = at;
            switch (words.get(at).text()) {
                case "(", "[" -> {
                    openers.push(at);
                    lastArrows[openers.size()] = 0;
                }
                case ")", "]" -> subject = openers.isEmpty() ? at : openers.pop() - 1;
                case "->" -> lastArrows[openers.size()] = at;
                case ":" -> {
                    if (processNames.contains(text(previousSubject))
                            && !text(previousSubject - 1).equals("@")) {
                        remoteColons.set(at);
                    } else if (lastArrows[openers.size()] > 0) {
                        conditionalArrows.set(lastArrows[openers.size()]);
                    }
                }
                default -> {}
            }
        }
    }

    private String text(int at) {
        return at < 0 ? "" : words.get(at).text();
    }

    private static Lexeme symbol(Lexeme place, String text) {
        return place.as(Lexeme.Kind.SYMBOL, text);
    }
}
