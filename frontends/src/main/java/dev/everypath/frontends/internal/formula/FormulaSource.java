package dev.everypath.frontends.internal.formula;

import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.expression.ConditionText;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A formula as the user wrote it: parses it with no model, and words the errors that point into it.
 *
 * @param source what to call the text in an error, such as {@code --ltl}
 */
public record FormulaSource(String text, String source) {
    private static final Pattern WORD =
            Pattern.compile("[\\p{L}\\p{Nd}_$][\\p{L}\\p{M}\\p{Nd}_$]*+|\"[^\"]*+\"|'[^']*+'"
                    + "|<->|<=>|->|=>|~>|<>|\\[]|&&|\\|\\||/\\\\|\\\\/|[<>=!]=|<<|>>|\\?\\?"
                    + "|\\P{IsWhite_Space}");

    /** Throws a {@link Rejection} at the first fault. */
    public ParsedFormula parse(Logic logic) {
        List<MatchResult> found =
                WORD.matcher(text).results().limit(FormulaParser.MAX_WORDS + 1).toList();
        List<String> warnings = new ArrayList<>();
        Complaints complaints = new Complaints() {
            @Override
            public Rejection error(int word, String cause) {
                return reject("syntax", position(found, word), cause);
            }

            @Override
            public void warning(int word, String warning) {
                warnings.add(source + ", column " + (position(found, word) + 1) + ": " + warning);
            }
        };
        Skeleton skeleton = FormulaParser.parse(words(found, complaints), logic, Grouping.COMMON, complaints);
        List<WrittenAtom> atoms = new ArrayList<>();
        for (Skeleton.Span span : skeleton.atoms()) {
            String written = text.substring(
                    found.get(span.from()).start(), found.get(span.to() - 1).end());
            atoms.add(new WrittenAtom(written, position(found, span.from())));
        }
        return new ParsedFormula(this, skeleton.formula(), List.copyOf(atoms), List.copyOf(warnings));
    }

    /** The error at an offset into the text, in code points from 0. */
    public Rejection reject(String kind, int at, String cause) {
        return new ConditionText(text, source).reject(kind, at, cause);
    }

    /** An error about an atom's own text, moved to its place in this formula. */
    public Rejection relocate(Rejection error, WrittenAtom atom) {
        Rejection.Detail detail = error.detail();
        return detail == null
                ? reject(error.kind(), atom.at(), String.valueOf(error.getMessage()))
                : reject(error.kind(), atom.at() + detail.at(), detail.cause());
    }

    private static List<String> words(List<MatchResult> found, Complaints complaints) {
        List<String> words = new ArrayList<>();
        for (int i = 0; i < found.size(); i++) {
            String word = found.get(i).group();
            if (word.equals("\"") || word.equals("'")) {
                throw complaints.error(i, "this quote is never closed");
            }
            // With no model to name the processes, only its spacing marks the colon of P:x.
            boolean remote = word.equals(":")
                    && i > 0
                    && i + 1 < found.size()
                    && found.get(i + 1).start() == found.get(i - 1).end() + 1;
            words.add(remote ? FormulaParser.REMOTE_COLON : word);
        }
        return words;
    }

    private int position(List<MatchResult> found, int word) {
        int offset = word < found.size()
                ? found.get(word).start()
                : text.stripTrailing().length();
        return text.codePointCount(0, offset);
    }
}
