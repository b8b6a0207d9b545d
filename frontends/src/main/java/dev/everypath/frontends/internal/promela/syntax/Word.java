package dev.everypath.frontends.internal.promela.syntax;

import dev.everypath.frontends.internal.promela.text.Lexeme;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;

/** A lexeme as the parser's token. */
public final class Word extends CommonToken {
    private final transient Lexeme lexeme;
    private final transient List<Word> all;

    /** The token at the end of {@code all}; an implied separator has no text. */
    Word(int type, Lexeme lexeme, List<Word> all) {
        super(type, lexeme.text());
        this.lexeme = lexeme;
        this.all = all;
    }

    public static Lexeme of(Token token) {
        return ((Word) token).lexeme;
    }

    public static Lexeme of(TerminalNode terminal) {
        return of(terminal.getSymbol());
    }

    /** The first word of a construct. */
    public static Lexeme of(ParserRuleContext construct) {
        return of(construct.getStart());
    }

    public static boolean isInlined(ParserRuleContext construct) {
        return of(construct).inlineUse() != null;
    }

    /** The words of a construct. */
    public static List<Word> in(ParserRuleContext construct) {
        Word first = (Word) construct.getStart();
        return first.all.subList(first.getTokenIndex(), construct.getStop().getTokenIndex() + 1);
    }

    /** A construct on one line, with the macros that lie wholly inside it left as the user wrote them. */
    public static String text(ParserRuleContext construct) {
        List<Word> words = in(construct);
        List<Lexeme> shown = new ArrayList<>();
        for (int i = 0; i < words.size(); i++) {
            Lexeme word = words.get(i).lexeme;
            Lexeme.Expansion use = word.expansion();
            int end = use == null ? i : i + use.size() - 1;
            if (use != null
                    && end < words.size()
                    && use.equals(words.get(end).lexeme.expansion())) {
                shown.add(word.as(word.kind(), use.text()));
                i = end;
            } else {
                shown.add(word.is("") ? word.as(word.kind(), ";").after(Lexeme.Gap.NONE) : word);
            }
        }
        return Lexeme.join(shown);
    }
}
