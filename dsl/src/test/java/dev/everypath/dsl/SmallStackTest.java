package dev.everypath.dsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.everypath.engine.InputException;
import dev.everypath.engine.Status;
import dev.everypath.engine.internal.parallel.DeepStack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The library runs on its callers' threads, so input at a limit of nesting has to fit in half of an ordinary stack. */
class SmallStackTest {
    private static final long STACK_BYTES = 512 << 10;
    private static final int DEEP = 295;
    private static final int TOO_DEEP = 5_000;

    @TempDir
    Path folder;

    @Test
    void aCondition() throws IOException {
        Check model = Everypath.load(file("m.pml", "bool p = true; active proctype P() { skip }"));

        holdsUpToTheLimit(depth -> model.invariant("deep", nested("(", "p", depth)));
        holdsUpToTheLimit(depth -> model.invariant("deep", nested("p && (", "p", depth / 2)));
    }

    @Test
    void aFormula() throws IOException {
        Check model = Everypath.load(file("m.ts", "[a] [go] [(a, go, a)] [a] [p] [(a, p)]"));

        holdsUpToTheLimit(depth -> model.ltl("deep", nested("X (", "p", depth)));
        holdsUpToTheLimit(depth -> model.ltl("deep", "G " + nested("p && (!p || ", "X p", depth / 2)));
        holdsUpToTheLimit(depth -> model.ctl("deep", nested("A (p U ", "p", depth / 2)));
        holdsUpToTheLimit(depth -> model.ctl("deep", nested("AX (", "p", depth / 2)));
        assertThat(onSmallStack(() -> Buchi.ofLtl(nested("X (", "p", DEEP)).states()))
                .isGreaterThan(DEEP);
    }

    @Test
    void aFileOfEachRecursiveFormat() throws IOException {
        for (int depth : List.of(DEEP, TOO_DEEP)) {
            file(depth + ".pml", "active proctype P() { assert" + nested("(", "true", depth) + " }");
            file(depth + ".mini", "procedure main(a) { return " + nested("(", "a", depth) + "; }");
            file(depth + ".kripke", "spec = " + nested("(G ", "(== s 0)", depth) + " init = <0> fair = [] {0} -> {s}");
        }

        holdsUpToTheLimit(depth -> Everypath.load(folder.resolve(depth + ".pml")));
        holdsUpToTheLimit(depth -> Everypath.load(folder.resolve(depth + ".kripke")));
        holdsUpToTheLimit(
                depth -> Everypath.load(folder.resolve(depth + ".mini")).ctl("any", "AG true"));
    }

    private static void holdsUpToTheLimit(IntFunction<Check> ofDepth) {
        assertThat(onSmallStack(() -> ofDepth.apply(DEEP).check()).properties())
                .isNotEmpty()
                .allMatch(property -> property.status() == Status.VERIFIED);
        assertThatThrownBy(() -> onSmallStack(() -> ofDepth.apply(TOO_DEEP).check()))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("limit");
    }

    private static <T> T onSmallStack(Supplier<T> work) {
        return DeepStack.call("small-stack", STACK_BYTES, work);
    }

    private static String nested(String opening, String core, int depth) {
        return opening.repeat(depth) + core + ")".repeat(depth);
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
