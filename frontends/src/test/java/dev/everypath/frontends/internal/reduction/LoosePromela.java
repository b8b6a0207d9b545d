package dev.everypath.frontends.internal.reduction;

import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.frontends.internal.format.Format;
import dev.everypath.frontends.internal.source.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Small Promela models whose processes have little to do with each other, so that reductions have much to leave out. */
final class LoosePromela {
    private static final List<String> LOCAL = List.of(
            "x = #",
            "y = x",
            "x = (x + 1) % 3",
            "skip",
            "x != #",
            "y = #",
            "assert(y != #)",
            "w[x % 2] = 1",
            "y = w[0]");

    /** Each line is statements that belong together; {@code #} is a digit, and {@code $} a channel with a buffer. */
    private static final List<List<String>> THEMES = Stream.of(
                    "g = # | x = g | g == # | assert(g != #)",
                    "g = 1 | assert(g == 0)",
                    "h = (h + 1) % 3 | h = x | y = h",
                    "a[me] = # | x = a[me] | a[(me + 1) % 3] == 0",
                    "a[me] = 1 | y = a[x] | a[x] = 2",
                    "if :: w[0] = 1 :: skip fi; w[1] = 1; g = w[0] | assert(g == 0)",
                    "unread = x | x = g | g = 2 | printf(\"%d\", y)",
                    "x = 2 / (2 - g) | g = # | printf(\"%d\", w[y])",
                    "atomic { tmp = x; y = tmp } | d_step { g = 1; x = h } | h = 1",
                    "out!x | inp?x | inp?y | out!#",
                    "out!# | inp?x | inp?# | inp?eval(y)",
                    "$!# | $?x",
                    "out!# | inp?x | x = len(inp) | empty(out) | nfull(out) | inp?[1]",
                    "out!!# | out!# | inp??1 | inp?<y> | inp?x",
                    "out!1 | if :: inp?x :: else -> y = 2 fi",
                    "inp?x | out!1 | if :: out!2 :: else -> y = 2 fi",
                    "out!1 | atomic { g = 1; inp?x; g = 0 } | assert(g == 0)",
                    "out!1 | inp?x | atomic { x != 2; out!2 } | atomic { inp?x; out!x } | atomic { y = 1; inp?x }",
                    "out!1 | d_step { y = 1; inp?x } | atomic { out!1; out!2 }",
                    "out!1 | { x = 1; y = 1 } unless { inp?x }",
                    "r!# | r?x | r?1",
                    "r?x | if :: r!1 :: else -> y = 2 fi | { y = 1; y = 2 } unless { r!2 }",
                    "r?x | atomic { g = 1; r!1; g = 0 } | assert(g == 0)",
                    "r?x | atomic { x != 2; r!1; y = 1 } | atomic { r?y; g = y } | atomic { y = 1; r?x }",
                    "r?x | atomic { g == 0; r!1 } | g = 1 | if :: r?y :: atomic { y = 2; r!2 } fi",
                    "timeout | inp?x | atomic { timeout; g = 1 } | g == 1",
                    "x = _nr_pr % 3 | _nr_pr < 3",
                    "P0@mark | y = (P0@mark -> 1 : 2)",
                    "y = P0:x | P0:y != 1",
                    "link = own | if :: link != 0 -> link!1 :: else fi | own?x | own!2",
                    "inp = $ | inp?x | out!1",
                    "atomic { h == 0; h = 1; run Late($) } | inp?x | x = g",
                    "x = _last % 3 | x = pc_value(0) % 3 | x = (enabled((_pid + 1) % 2) -> 1 : 0)")
            .map(line -> List.of(line.split(" \\| ", -1)))
            .toList();

    private static final List<String> CONDITIONS = List.of(
            "true", "true", "true", "g == #", "h != #", "a[#] == 0", "len($) == #", "P0@mark", "P1@mark", "P1:x == #");

    private final Luck luck;
    private final List<String> shared = new ArrayList<>();

    private LoosePromela(long seed) {
        this.luck = new Luck(seed);
        luck.some(THEMES, 1 + luck.below(2)).forEach(shared::addAll);
    }

    static Subject of(long seed) {
        LoosePromela writer = new LoosePromela(seed);
        String text = writer.model();
        String p = writer.fill(writer.luck.pick(CONDITIONS));
        String q = writer.fill(writer.luck.pick(CONDITIONS));
        Checkable model = Format.load(new Source("m.pml", text, ""));
        return new Subject(model, model.condition(p, "p"), model.condition(q, "q"), text + "p: " + p + "\nq: " + q);
    }

    private String model() {
        StringBuilder text = new StringBuilder(fill("""
                byte g, h, unread, a[3]; hidden byte tmp; chan link;
                chan c[3] = [%d] of { byte }; chan r = [0] of { byte };
                proctype Late(chan out) { g = #; out!2 }
                """.formatted(1 + luck.below(2))));
        int types = luck.oneIn(3) ? 3 : 2;
        boolean areRun = luck.oneIn(2);
        StringJoiner runs = new StringJoiner("; ");
        for (int type = 0; type < types; type++) {
            text.append(proctype(type, areRun));
            runs.add(run(type, type, types));
        }
        if (types == 2 && luck.oneIn(4)) {
            runs.add(run(0, 2, 3));
        }
        return text + (areRun ? "init { " + (luck.oneIn(4) ? runs : "atomic { " + runs + " }") + " }\n" : "");
    }

    /** Mostly a ring, in which each channel has one reader and one writer. */
    private String run(int type, int me, int ring) {
        return luck.oneIn(5)
                ? fill("run P" + type + "($, $, #)")
                : "run P%d(c[%d], c[%d], %d)".formatted(type, me, (me + 1) % ring, me);
    }

    private String proctype(int type, boolean isRun) {
        String provided = luck.oneIn(25) ? fill(" provided (g != #)") : "";
        String head = isRun
                ? "proctype P" + type + "(chan inp, out; byte me)" + provided + " {"
                : "active proctype P" + type + "()" + provided
                        + " { chan inp = c[_pid], out = c[(_pid + 1) % 2]; byte me = _pid;";
        String own = shared.contains("own?x") ? " chan own = [1] of { byte };" : "";
        // These claims are often false, and must make no difference.
        String claims = luck.oneIn(4) ? " xr inp; xs out;" : "";
        List<String> statements = new ArrayList<>();
        for (int i = 2 + luck.below(2); i > 0; i--) {
            statements.add(statement());
        }
        int marked = luck.below(statements.size());
        statements.set(marked, "mark: " + statements.get(marked));
        String body = String.join(";\n  ", statements);
        String loop = luck.oneIn(5) ? ";\n  goto mark" : "";
        return head + own + " byte x, y, w[2];" + claims + "\n  " + body + loop + "\n}\n";
    }

    private String statement() {
        return switch (luck.below(14)) {
            case 0, 1 -> "if :: " + sequence() + " :: " + sequence() + " fi";
            case 2 -> "if :: x == 0 -> " + simple() + " :: else -> " + simple() + " fi";
            case 3 -> "do :: y < 2 -> " + simple() + "; y++ :: else -> break od";
            case 4 -> "do :: x != 1 -> " + simple() + " :: x != 0 -> break od";
            case 5 -> fill("do :: if :: y = 0 :: y = # fi; if :: y == 2 -> break :: else fi od");
            default -> simple();
        };
    }

    /** Starts with a step of its own, so that two {@code else}s never meet. */
    private String sequence() {
        String first = simple();
        return first.contains("else") || first.contains("unless") ? "y = 0; " + first : first;
    }

    private String simple() {
        return fill(luck.pick(luck.oneIn(2) ? shared : LOCAL));
    }

    private String fill(String template) {
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < template.length(); at++) {
            char letter = template.charAt(at);
            text.append(letter == '#' ? luck.below(3) : letter == '$' ? "c[" + luck.below(2) + "]" : letter);
        }
        return text.toString();
    }
}
