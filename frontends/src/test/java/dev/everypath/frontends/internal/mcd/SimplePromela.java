package dev.everypath.frontends.internal.mcd;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Small models that mostly stay within what {@code mcd-ir/1} can say, and now and then step just outside it. */
final class SimplePromela {
    private static final List<String> STATEMENTS = List.of(
            "x = (x + 1) % 3",
            "y = x",
            "x = y",
            "x == y",
            "x < 2",
            "y != 0",
            "skip",
            "a[y % 2] = x",
            "assert(x + y < 4)",
            "q!x",
            "q?y",
            "q?1",
            "r!y",
            "r?x",
            "r?0",
            "c[x % 2]!y",
            "c[y % 2]?x",
            "len(q) > 0",
            "nfull(q)",
            "empty(c[y % 2])",
            "timeout",
            "y = _pid % 3",
            "y = _nr_pr % 3",
            "printf(\"%d\", a[x % 2])");
    private static final List<String> RISKY = List.of(
            "q!x + 254",
            "x = x + 254",
            "printf(\"%d\", a[x])",
            "full(r)",
            "q?[1]",
            "x = x & 1",
            "c[1] = r",
            "run W(y)",
            "run W(1)");

    private final SplittableRandom random;
    private final List<String> statements = new ArrayList<>(List.of("x = (x + 1) % 3"));
    private int labels;

    private SimplePromela(long seed) {
        this.random = new SplittableRandom(seed);
        for (int i = 0; i < 6; i++) {
            statements.add(pick(random.nextInt(12) == 0 ? RISKY : STATEMENTS));
        }
    }

    static String of(long seed) {
        return new SimplePromela(seed).model();
    }

    private String model() {
        String claim = "never { do :: true :: x == 1 -> break od; accept: do :: x != 2 :: a[0] == 2 -> break od }";
        return "byte x, a[2]; chan q = [2] of { byte }; chan r = [0] of { byte }; chan c[2] = [1] of { byte };\n"
                + "proctype W(byte y) { byte z = y; " + sequence(1).replaceAll("run W...", "skip") + " }\n"
                + "active [" + (1 + random.nextInt(2)) + "] proctype P() "
                + (random.nextInt(6) == 0 ? "provided (x != 2) " : "") + "{ byte y = 1; " + sequence(2) + " }\n"
                + "init { byte y; " + pick(List.of("", "run W(x); ", "atomic { run W(1); run W(2) }; ")) + sequence(2)
                + " }\n"
                + (random.nextInt(5) == 0 ? claim : "");
    }

    private String sequence(int depth) {
        String label = random.nextInt(4) == 0 && depth > 0
                ? "; " + pick(List.of("end", "progress", "accept")) + labels++ + ": "
                : "; ";
        return statement(depth) + label + pick(statements);
    }

    private String statement(int depth) {
        return switch (depth == 0 ? -1 : random.nextInt(8)) {
            case 0, 1 -> "do :: " + sequence(depth - 1) + " :: " + pick(statements) + "; break od";
            case 2 -> "if :: " + sequence(depth - 1) + " :: else -> " + pick(statements) + " fi";
            case 3 ->
                "atomic { " + pick(statements) + "; y = x; " + (random.nextInt(3) == 0 ? pick(statements) : "x = 0")
                        + " }";
            case 4 -> "d_step { x != 1; if :: y == 1 -> y = 0 :: x < 2 -> x++ :: else fi }";
            case 5 -> "{ " + sequence(0) + " } unless { x == 2; x = 0 }";
            default -> pick(statements);
        };
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
