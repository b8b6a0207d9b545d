package dev.everypath.mcp.internal.framac;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where the statements of a C file begin. Frama-C tells only their lines. */
final class Layout {
    private static final Pattern TOKEN = Pattern.compile("\\w+|\\S");
    private static final Pattern DIRECTIVE = Pattern.compile("(?m)^[ \\t]*#(?:[^\\r\\n\\\\]++|\\\\\\r?\\n?)*+");
    private static final Pattern LINE_END = Pattern.compile("\\r\\n?|\\n");
    private static final Pattern OF_A_LOOP =
            Pattern.compile("(?s)/[*/]@[\\s@]*(?://[^\\n]*\\n[\\s@]*)*((check|admit)\\s+)?(loop|for)\\s.*");
    private static final Set<String> TAKE_A_CONDITION = Set.of("if", "for", "while", "switch");
    private static final Set<String> BEGIN_NO_STATEMENT = Set.of("else", "case", "default", "{");

    private final String text;
    private final List<Integer> lineStarts = new ArrayList<>(List.of(0));
    private final List<Start> starts = new ArrayList<>();

    /**
     * A place where a statement begins, or where a block ends.
     *
     * @param isInABlock whether another statement can go before it, as it is no lone body of an {@code if} or a loop
     * @param isLoop whether a loop begins here
     */
    record Start(int offset, int line, int column, String token, boolean isInABlock, boolean isLoop) {}

    Layout(String text) {
        this.text = text;
        LINE_END.matcher(text).results().forEach(end -> lineStarts.add(end.end()));
        String code = DIRECTIVE
                .matcher(CText.masked(text))
                .replaceAll(directive -> " ".repeat(directive.group().length()));
        Deque<String> openers = new ArrayDeque<>();
        Deque<Integer> depthsOfDos = new ArrayDeque<>();
        int depth = 0;
        String previous = "";
        boolean followsACondition = false;
        for (Matcher tokens = TOKEN.matcher(code); tokens.find(); ) {
            String token = tokens.group();
            boolean isInABlock = previous.length() == 1 && "{};:".contains(previous);
            boolean begins = openers.isEmpty()
                    && (isInABlock || followsACondition || previous.equals("else") || previous.equals("do"));
            if (begins && isInABlock && token.equals("while") && Objects.equals(depthsOfDos.peek(), depth)) {
                depthsOfDos.pop();
            } else if (begins && !BEGIN_NO_STATEMENT.contains(token) && !(followsACondition && token.equals(";"))) {
                starts.add(start(tokens.start(), token, isInABlock));
            }
            followsACondition = token.equals(")") && TAKE_A_CONDITION.contains(String.valueOf(openers.poll()));
            switch (token) {
                case "(" -> openers.push(previous);
                case "{" -> depth++;
                case "}" -> depth--;
                case "do" -> depthsOfDos.push(depth);
                default -> {}
            }
            previous = token;
        }
    }

    List<Start> on(int line) {
        return starts.stream().filter(start -> start.line() == line).toList();
    }

    /** With the annotation at a start. A loop can have only one comment, so its clauses join any that it has. */
    String with(Start start, Annotation.Kind kind, String acsl) {
        Optional<CText.Span> ofTheLoop = start.isLoop() ? loopComment(start.offset()) : Optional.empty();
        if (kind.isOfALoop() && ofTheLoop.isPresent()) {
            return inserted(placeIn(ofTheLoop.get(), kind), " " + acsl + " ");
        }
        return inserted(ofTheLoop.map(CText.Span::start).orElse(start.offset()), "/*@ " + acsl + " */ ");
    }

    private Start start(int offset, String token, boolean isInABlock) {
        int found = Collections.binarySearch(lineStarts, offset);
        int line = found >= 0 ? found + 1 : -found - 1;
        boolean isLoop = token.equals("for") || token.equals("while") || token.equals("do");
        return new Start(offset, line, offset - lineStarts.get(line - 1) + 1, token, isInABlock, isLoop);
    }

    private Optional<CText.Span> loopComment(int offset) {
        List<CText.Span> spans = CText.spans(text.substring(0, offset));
        int end = offset;
        for (int i = spans.size() - 1;
                i >= 0 && text.substring(spans.get(i).end(), end).isBlank();
                i--) {
            CText.Span span = spans.get(i);
            if (OF_A_LOOP.matcher(text.substring(span.start(), span.end())).matches()) {
                return Optional.of(span);
            }
            end = span.start();
        }
        return Optional.empty();
    }

    /** The variant must come last, and a clause after {@code for} would belong to that behaviour. */
    private int placeIn(CText.Span comment, Annotation.Kind kind) {
        int body = comment.start() + "/*@".length();
        String clauses = CText.masked(text.substring(body, comment.end()));
        Matcher later = Pattern.compile("\\bloop\\s+variant\\b|\\bfor\\s").matcher(clauses);
        return body
                + (kind != Annotation.Kind.LOOP_VARIANT && later.find() ? later.start() : clauses.lastIndexOf(';') + 1);
    }

    private String inserted(int offset, String addition) {
        return text.substring(0, offset) + new String(addition.getBytes(UTF_8), ISO_8859_1) + text.substring(offset);
    }
}
