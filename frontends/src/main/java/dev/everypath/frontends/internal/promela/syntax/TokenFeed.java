package dev.everypath.frontends.internal.promela.syntax;

import dev.everypath.frontends.internal.promela.text.Lexeme;
import dev.everypath.frontends.internal.promela.text.Limits;
import dev.everypath.frontends.internal.promela.text.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import org.antlr.v4.runtime.Token;

/** Gives each lexeme its token type, and supplies the separators that Promela lets a line end or a brace stand for. */
final class TokenFeed {
    private static final Set<String> EMBEDDED_C = Set.of("c_code", "c_decl", "c_expr", "c_state", "c_track");
    private static final Set<String> ENDS_STATEMENT =
            Set.of("}", ")", "]", "od", "fi", "else", "break", "++", "--", "timeout", "np_");
    private static final Set<String> OPENS_STATEMENT = Set.of("(", "{", "!", "!!", "-", "~");
    private static final Set<String> GOES_ON = Set.of("fi", "od", "unless", "of", "priority");
    private static final Set<String> ENDS_FORMULA = Set.of("{", "}", ";", "");
    private static final Map<String, Integer> LITERALS = literals();

    private final Set<String> typeNames = new HashSet<>();
    private final Set<String> processNames = new HashSet<>();

    private List<Word> tokens = new ArrayList<>();
    private int braces;
    private int parentheses;
    private int nesting;
    private int prefixes;
    private boolean inFormula;
    private boolean inLoopHead;

    /** The tokens of a model. */
    List<Word> model(List<Lexeme> words) {
        return feed(words, at -> false);
    }

    /** The tokens of a condition on the model that was fed before; {@code ->} can mean implication there. */
    List<Word> condition(List<Lexeme> scanned) {
        FormulaWords words = formula(scanned);
        return feed(words.all(), at -> !words.isConditionalArrow(at));
    }

    FormulaWords formula(List<Lexeme> scanned) {
        return new FormulaWords(scanned, processNames);
    }

    private List<Word> feed(List<Lexeme> words, IntPredicate mayBeLogical) {
        tokens = new ArrayList<>();
        braces = 0;
        parentheses = 0;
        nesting = 0;
        for (int i = 0; i < words.size(); i++) {
            // SPIN reads this misspelling as an arrow, so real models have it.
            Lexeme word = words.get(i).is("-->") ? words.get(i).as(Lexeme.Kind.SYMBOL, "->") : words.get(i);
            if (inFormula && braces > 0 && !ENDS_FORMULA.contains(word.text())) {
                add(PromelaParser.FORMULA_WORD, word);
                continue;
            }
            int type = mayBeLogical.test(i) && logicalType(word.text()) > 0 ? logicalType(word.text()) : typeOf(word);
            if (needsSeparatorBefore(word, type)) {
                Lexeme last = Word.of(tokens.get(tokens.size() - 1));
                add(literal(";"), last.as(Lexeme.Kind.SYMBOL, ""));
            }
            add(type, word);
            follow(word);
        }
        return tokens;
    }

    private void add(int type, Lexeme word) {
        tokens.add(new Word(type, word, tokens));
    }

    private int typeOf(Lexeme word) {
        return switch (word.kind()) {
            case END -> Token.EOF;
            case NUMBER, CHARACTER -> PromelaParser.NUMBER;
            case STRING -> PromelaParser.STRING;
            case NAME, SPENT_NAME -> typeOfName(word);
            case SYMBOL -> {
                if (word.is("\"")) {
                    throw word.problem(Problem.SYNTAX, "this string is never closed");
                }
                yield literal(word.text());
            }
        };
    }

    private int typeOfName(Lexeme word) {
        String name = word.text();
        if (EMBEDDED_C.contains(name)) {
            throw word.problem(
                    Problem.UNSUPPORTED,
                    "'" + name + "' is embedded C, which Everypath does not run; write it in Promela");
        }
        if (name.equals("return")) {
            return Token.INVALID_TYPE;
        }
        if (name.equals("true") || name.equals("false") || name.equals("skip")) {
            return PromelaParser.NUMBER;
        }
        int reserved = literal(name);
        if (reserved > 0) {
            return reserved;
        }
        String before = tokens.isEmpty() ? "" : tokens.get(tokens.size() - 1).getText();
        if (before.equals("typedef")) {
            typeNames.add(name);
        } else if (before.equals("proctype") || before.equals("D_proctype")) {
            processNames.add(name);
        } else if (before.equals(".") || before.equals("@") || before.equals("goto") || before.equals("ltl")) {
            return PromelaParser.NAME;
        } else if (inLoopHead && name.equals("in")) {
            return PromelaParser.IN;
        }
        if (processNames.contains(name)) {
            return PromelaParser.PROCESS_NAME;
        }
        return typeNames.contains(name) ? PromelaParser.TYPE_NAME : PromelaParser.NAME;
    }

    private boolean needsSeparatorBefore(Lexeme word, int type) {
        if (braces == 0 || parentheses > 0 || inFormula || type == Token.EOF) {
            return false;
        }
        boolean opens = word.kind() == Lexeme.Kind.SYMBOL
                ? OPENS_STATEMENT.contains(word.text())
                : !GOES_ON.contains(word.text());
        Word last = tokens.get(tokens.size() - 1);
        boolean ends = ENDS_STATEMENT.contains(last.getText())
                || last.getType() == PromelaParser.NAME
                || last.getType() == PromelaParser.NUMBER;
        boolean alwaysSeparates = last.getText().equals("}") || last.getText().equals("else");
        return opens && ends && (alwaysSeparates || word.gap().isLineEnd());
    }

    /** Keeps track of the brackets, and refuses what would overflow the parser's stack. */
    private void follow(Lexeme word) {
        switch (word.text()) {
            case "{" -> braces++;
            case "}" -> inFormula &= --braces > 0;
            case "(" -> parentheses++;
            case ")" -> inLoopHead &= --parentheses > 0;
            case "for" -> inLoopHead = true;
            case "ltl" -> inFormula = true;
            default -> {}
        }
        nesting += switch (word.text()) {
            case "{", "(", "[", "if", "do" -> 1;
            case "}", ")", "]", "fi", "od" -> -1;
            default -> 0;
        };
        prefixes = switch (word.text()) {
            case "!", "!!", "-", "~", "[]", "<>" -> prefixes + 1;
            case "(" -> prefixes;
            default -> 0;
        };
        if (nesting > Limits.NESTING + 1 || prefixes > Limits.NESTING) {
            throw Limits.exceeded(word, "this is nested too deeply", Limits.NESTING);
        }
    }

    private static int logicalType(String text) {
        return switch (text) {
            case "[]" -> PromelaParser.ALWAYS;
            case "<>" -> PromelaParser.EVENTUALLY;
            case "->", "<->" -> PromelaParser.IMPLIES;
            case "/\\" -> literal("&&");
            case "\\/" -> literal("||");
            default -> 0;
        };
    }

    /** No rule takes the type of a symbol that Promela lacks, so the parser reports it and goes on. */
    static int literal(String text) {
        return LITERALS.getOrDefault(text, Token.INVALID_TYPE);
    }

    private static Map<String, Integer> literals() {
        Map<String, Integer> types = new HashMap<>();
        for (int type = 1; type <= PromelaParser.VOCABULARY.getMaxTokenType(); type++) {
            String quoted = PromelaParser.VOCABULARY.getLiteralName(type);
            if (quoted != null) {
                types.put(quoted.substring(1, quoted.length() - 1), type);
            }
        }
        return Map.copyOf(types);
    }
}
