package dev.everypath.dsl;

import static dev.everypath.dsl.Formulas.always;
import static dev.everypath.dsl.Formulas.condition;
import static dev.everypath.dsl.Formulas.eventually;
import static dev.everypath.dsl.Formulas.everyPath;
import static dev.everypath.dsl.Formulas.next;
import static dev.everypath.dsl.Formulas.not;
import static dev.everypath.dsl.Formulas.somePath;
import static dev.everypath.dsl.Formulas.until;
import static dev.everypath.dsl.Formulas.weakUntil;
import static dev.everypath.dsl.Outcomes.assertRefused;
import static dev.everypath.dsl.Outcomes.verdicts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.dsl.CtlFormula.Paths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FormulasTest {
    private static final int STATES = 4;

    /** A typed formula, and the text that should mean the same. */
    private record Pair<F>(F typed, String text) {}

    /** A random graph, in which p holds in the odd states and q in the upper two, written in two ways. */
    private static final class Subject {
        final Random random;
        final KripkeStructure structure;
        final TransitionSystem<Integer> system;

        Subject(int seed) {
            random = new Random(seed);
            KripkeStructure.Builder graph = KripkeStructure.builder("graph").initial("s0");
            TransitionSystem.Builder<Integer> lambdas = TransitionSystem.builder("lambdas", 0);
            for (int edge = 0; edge < 2 * STATES - 1; edge++) {
                int from = edge % STATES;
                int to = random.nextInt(STATES);
                graph.transition("s" + from, "s" + to);
                lambdas.action("edge" + edge, state -> state == from, state -> to);
            }
            structure = graph.proposition("p", "s1", "s3")
                    .proposition("q", "s2", "s3")
                    .build();
            system = lambdas.proposition("q", state -> state >= 2).build();
        }

        Pair<Condition> proposition(int depth) {
            if (depth == 0) {
                return random.nextBoolean()
                        ? new Pair<>(system.condition("p", state -> state % 2 == 1), "p")
                        : new Pair<>(condition("q"), "q");
            }
            Pair<Condition> a = proposition(depth - 1);
            Pair<Condition> b = proposition(random.nextInt(depth));
            return switch (random.nextInt(5)) {
                case 0 -> pair(not(a.typed()), "!%s", a, b);
                case 1 -> pair(a.typed().and(b.typed()), "%s && %s", a, b);
                case 2 -> pair(a.typed().or(b.typed()), "%s || %s", a, b);
                case 3 -> pair(a.typed().implies(b.typed()), "%s -> %s", a, b);
                default -> pair(a.typed().iff(b.typed()), "%s <-> %s", a, b);
            };
        }

        Pair<? extends LtlFormula> ltl(int depth) {
            if (depth == 0) {
                return proposition(random.nextInt(2));
            }
            Pair<? extends LtlFormula> a = ltl(depth - 1);
            Pair<? extends LtlFormula> b = ltl(random.nextInt(depth));
            return switch (random.nextInt(11)) {
                case 0 -> pair(not(a.typed()), "!%s", a, b);
                case 1 -> pair(a.typed().and(b.typed()), "%s && %s", a, b);
                case 2 -> pair(a.typed().or(b.typed()), "%s || %s", a, b);
                case 3 -> pair(a.typed().implies(b.typed()), "%s -> %s", a, b);
                case 4 -> pair(a.typed().iff(b.typed()), "%s <-> %s", a, b);
                case 5 -> pair(always(a.typed()), "G %s", a, b);
                case 6 -> pair(eventually(a.typed()), "F %s", a, b);
                case 7 -> pair(next(a.typed()), "X %s", a, b);
                case 8 -> pair(until(a.typed(), b.typed()), "%s U %s", a, b);
                case 9 -> pair(weakUntil(a.typed(), b.typed()), "%s W %s", a, b);
                default -> pair(a.typed().leadsTo(b.typed()), "G (%s -> F %s)", a, b);
            };
        }

        Pair<? extends CtlFormula> ctl(int depth) {
            if (depth == 0) {
                return proposition(random.nextInt(2));
            }
            Pair<? extends CtlFormula> a = ctl(depth - 1);
            Pair<? extends CtlFormula> b = ctl(random.nextInt(depth));
            String letter = random.nextBoolean() ? "A" : "E";
            Paths paths = letter.equals("A") ? everyPath() : somePath();
            return switch (random.nextInt(10)) {
                case 0 -> pair(not(a.typed()), "!%s", a, b);
                case 1 -> pair(a.typed().and(b.typed()), "%s && %s", a, b);
                case 2 -> pair(a.typed().or(b.typed()), "%s || %s", a, b);
                case 3 -> pair(a.typed().implies(b.typed()), "%s -> %s", a, b);
                case 4 -> pair(a.typed().iff(b.typed()), "%s <-> %s", a, b);
                case 5 -> pair(paths.always(a.typed()), letter + "G %s", a, b);
                case 6 -> pair(paths.eventually(a.typed()), letter + "F %s", a, b);
                case 7 -> pair(paths.next(a.typed()), letter + "X %s", a, b);
                case 8 -> pair(paths.until(a.typed(), b.typed()), letter + "[%s U %s]", a, b);
                default -> pair(paths.weakUntil(a.typed(), b.typed()), letter + "[%s W %s]", a, b);
            };
        }

        private static <F> Pair<F> pair(F typed, String pattern, Pair<?> a, Pair<?> b) {
            return new Pair<>(typed, "(" + pattern.formatted(a.text(), b.text()) + ")");
        }
    }

    @Test
    void aTypedFormulaOnLambdasMeansWhatItsTextDoesOnAGraph() {
        for (int seed = 0; seed < 30; seed++) {
            Subject subject = new Subject(seed);
            Check typed = Everypath.model(subject.system).skip("deadlock", "assert");
            Check written = Everypath.model(subject.structure);
            for (int i = 0; i < 6; i++) {
                Pair<Condition> state = subject.proposition(2);
                Pair<? extends LtlFormula> ltl = subject.ltl(1 + i % 3);
                Pair<? extends CtlFormula> ctl = subject.ctl(1 + i % 3);
                typed = typed.invariant("i" + i, state.typed())
                        .reach("r" + i, state.typed())
                        .ltl("l" + i, ltl.typed())
                        .ctl("c" + i, ctl.typed());
                written = written.invariant("i" + i, state.text())
                        .reach("r" + i, state.text())
                        .ltl("l" + i, ltl.text())
                        .ctl("c" + i, ctl.text());
            }
            assertThat(verdicts(typed)).as("seed %d", seed).isEqualTo(verdicts(written));
        }
    }

    @Test
    void worksOnStructuresAndOnFiles(@TempDir Path folder) throws IOException {
        Check promela = Everypath.load(Files.writeString(folder.resolve("m.pml"), """
                #define p (x == 1)
                byte x; bool q;
                active proctype P() { x = 1; d_step { x = 2; q = true } }
                """));
        Check structure = Everypath.model(KripkeStructure.builder("m")
                .initial("a")
                .transition("a", "p")
                .transition("p", "q")
                .build());
        Condition p = condition("p");
        Condition q = condition("q");

        for (Check check : List.of(promela, structure)) {
            assertThat(verdicts(check.ltl("follows", p.leadsTo(q))
                            .invariant("apart", p.implies(not(q)))
                            .invariant("alike", p.iff(q))))
                    .contains("follows: verified", "apart: verified", "alike: violated");
        }
    }

    @Test
    void printsAsTextAndHasLimits() {
        Condition p = condition("p");

        assertThat(always(p.implies(eventually(condition("x > 1")))).toString())
                .startsWith("G (p -> ")
                .contains("F (x > 1)");
        assertRefused(() -> Stream.iterate(p, Formulas::not).limit(400).toList(), "nested more than 300 deep");
        assertRefused(() -> Stream.iterate(p, each -> each.and(each)).limit(40).toList(), "more than 100000 parts");
    }
}
