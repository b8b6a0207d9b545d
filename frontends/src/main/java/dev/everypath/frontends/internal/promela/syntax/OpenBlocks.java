package dev.everypath.frontends.internal.promela.syntax;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Objects;
import org.antlr.v4.runtime.Token;

/** The blocks that are open while faulty text is skipped. A brace also ends any choice left open inside it. */
final class OpenBlocks {
    private static final Map<String, String> CLOSERS = Map.of("{", "}", "if", "fi", "do", "od");

    /** For each open brace, how many choices were open outside it. */
    private final Deque<Integer> braces = new ArrayDeque<>();

    /** How many are open inside the innermost brace. */
    private int choices;

    static boolean closes(Token token) {
        return CLOSERS.containsValue(token.getText());
    }

    static String closerOf(String opener) {
        return Objects.requireNonNull(CLOSERS.get(opener));
    }

    boolean isEmpty() {
        return braces.isEmpty() && choices == 0;
    }

    /** Whether this closes a block that was opened before the skipping began. */
    boolean isLeftBy(Token token) {
        return token.getText().equals("}") ? braces.isEmpty() : closes(token) && isEmpty();
    }

    void pass(Token token) {
        switch (token.getText()) {
            case "{" -> {
                braces.push(choices);
                choices = 0;
            }
            case "}" -> choices = braces.isEmpty() ? 0 : braces.pop();
            case "if", "do" -> choices++;
            case "fi", "od" -> choices = Math.max(0, choices - 1);
            default -> {}
        }
    }
}
