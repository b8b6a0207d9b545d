package dev.everypath.dsl;

import dev.everypath.dsl.internal.buchi.Language;
import dev.everypath.dsl.internal.buchi.Sketch;
import dev.everypath.dsl.internal.check.CheckReturnValue;
import dev.everypath.engine.InputException;
import dev.everypath.engine.internal.buchi.AcceptingRun;
import dev.everypath.frontends.internal.automaton.AutomatonDot;
import dev.everypath.frontends.internal.automaton.Hoa;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * An immutable Büchi automaton. It accepts an infinite word if some run on it visits accepting states infinitely often.
 *
 * <pre>{@code
 * Optional<Buchi.Word> word = Buchi.ofLtl("G F p").intersect(Buchi.ofLtl("G F !p")).acceptedWord();
 * }</pre>
 *
 * <p>A method throws {@link InputException} for a text that does not parse, and past a limit on size.
 *
 * @since 0.1
 */
public final class Buchi {
    private final Language language;

    private Buchi(Language language) {
        this.language = language;
    }

    /** Accepts just the words that satisfy the formula. Each of its atoms is a proposition, named by its text. */
    @CheckReturnValue
    public static Buchi ofLtl(String formula) {
        return new Buchi(Language.ofLtl(Objects.requireNonNull(formula, "formula")));
    }

    /** Starts an automaton whose edges have conditions, such as {@code "p && !q"} or {@code "true"}. */
    public static Builder overPropositions() {
        return new Builder(false);
    }

    /** Starts an automaton whose edges have letters. Any text is a letter: that proposition is true, and no other. */
    public static Builder overLetters() {
        return new Builder(true);
    }

    /** Accepts the words that both accept. Propositions and letters of the same name are the same. */
    @CheckReturnValue
    public Buchi intersect(Buchi other) {
        return new Buchi(language.intersect(other.language));
    }

    /** Whether it accepts no word. */
    @CheckReturnValue
    public boolean isEmpty() {
        return acceptingRun().isEmpty();
    }

    /** A short word that it accepts, if there is any. */
    @CheckReturnValue
    public Optional<Word> acceptedWord() {
        return acceptingRun().map(run -> rolledUp(language.letters(run.stem()), language.letters(run.loop())));
    }

    /** Whether it accepts this word. */
    @CheckReturnValue
    public boolean accepts(Word word) {
        return language.contains(word.stem(), word.loop());
    }

    /** The number of states. An automaton that was built with several initial states has one more, to start in. */
    public int states() {
        return language.named().automaton().states();
    }

    /** The automaton in the Hanoi Omega-Automata format, version 1. */
    public String toHoa() {
        return Hoa.text(language.spelledOut());
    }

    /** The automaton as a drawing for Graphviz. */
    public String toDot() {
        return AutomatonDot.text(language.named());
    }

    @Override
    public String toString() {
        return "a Büchi automaton of " + states() + (states() == 1 ? " state" : " states");
    }

    /** The same word, whose loop starts as early as it can. */
    private static Word rolledUp(List<Set<String>> stem, List<Set<String>> loop) {
        int rolled = 0;
        while (rolled < stem.size()
                && stem.get(stem.size() - 1 - rolled).equals(loop.get(Math.floorMod(-1 - rolled, loop.size())))) {
            rolled++;
        }
        List<Set<String>> rotated = new ArrayList<>(loop);
        Collections.rotate(rotated, rolled);
        return new Word(stem.subList(0, stem.size() - rolled), rotated);
    }

    private Optional<AcceptingRun> acceptingRun() {
        return AcceptingRun.of(language.named().automaton());
    }

    /**
     * An infinite word. Each position is the set of the propositions that are true there. Two are equal if their stems and
     * their loops are, so one word has several unequal spellings.
     *
     * @param stem what comes first
     * @param loop what is then repeated for ever; it must not be empty
     */
    public record Word(List<Set<String>> stem, List<Set<String>> loop) {
        /**
         * Copies both parts.
         *
         * @throws IllegalArgumentException if the loop is empty
         */
        public Word {
            if (loop.isEmpty()) {
                throw new IllegalArgumentException("the loop of an infinite word cannot be empty");
            }
            stem = sorted(stem);
            loop = sorted(loop);
        }

        /** Such as {@code {p} then for ever {} {p, q}}. */
        @Override
        public String toString() {
            return (stem.isEmpty() ? "" : text(stem) + " then ") + "for ever " + text(loop);
        }

        private static List<Set<String>> sorted(List<Set<String>> positions) {
            return positions.stream()
                    .map(names -> Collections.<String>unmodifiableSet(new TreeSet<>(names)))
                    .toList();
        }

        private static String text(List<Set<String>> positions) {
            return positions.stream()
                    .map(names -> "{" + String.join(", ", names) + "}")
                    .collect(Collectors.joining(" "));
        }
    }

    /** Collects the edges of an automaton. A state is any text that an edge names. */
    public static final class Builder {
        private final Sketch sketch;

        private Builder(boolean overLetters) {
            sketch = new Sketch(overLetters);
        }

        /** Adds states in which a run may start. */
        public Builder initial(String... states) {
            sketch.initial(List.of(states));
            return this;
        }

        /** Adds accepting states. */
        public Builder accepting(String... states) {
            sketch.accepting(List.of(states));
            return this;
        }

        /** Adds an edge, whose label is a condition or a letter. */
        public Builder edge(String from, String label, String to) {
            sketch.edge(
                    Objects.requireNonNull(from, "from"),
                    Objects.requireNonNull(label, "label"),
                    Objects.requireNonNull(to, "to"));
            return this;
        }

        /**
         * The automaton so far.
         *
         * @throws InputException if there is no initial state, or an initial or accepting state is on no edge
         */
        @CheckReturnValue
        public Buchi build() {
            return new Buchi(sketch.finish());
        }
    }
}
