package dev.everypath.frontends.internal.promela;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.everypath.frontends.internal.promela.text.Lexeme;
import dev.everypath.frontends.internal.promela.text.Preprocessor;
import dev.everypath.frontends.internal.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PreprocessorTest {
    @Test
    void anArgumentMayNotGrowWithoutBound() {
        String doubling = IntStream.range(0, 30)
                .mapToObj(i -> "#define M" + (i + 1) + " M" + i + " M" + i + "\n")
                .collect(Collectors.joining());

        assertThatThrownBy(() -> Promela.read("#define F(a) a\n" + doubling + "P{ F(M30) }"))
                .hasMessageContainingAll("m.pml:32:", "too many words", "the limit of the engine is 1000000");
    }

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '$', quoteCharacter = '`', textBlock = """
            `#define N 3; N + N`                                      $ 3 + 3
            `#define f(a, b) b - a; f((1, 2), f(3, 4))`               $ 4 - 3 - (1, 2)
            `#define f(a) a; f + f(1)`                                $ f + 1
            `#define x x + 1; x`                                      $ x + 1
            `#define a b;#define b a; a b`                            $ a b
            `#define g f;#define f(a) [a]; g(1)`                      $ [1]
            `#define f(a) a * g;#define g(a) f(a); f(2)(9)`           $ 2 * 9 * g
            `#define s(a) #a;#define N 3; s(N + "x")`                 $ "N + \\"x\\""
            `#define j(a, b) a##b;#define N 3;#define Nx 7; j(N, x) j(, N) j(v, N)` $ 7 3 vN
            `#define p(f, ...) f(__VA_ARGS__); p(g, 1, 2) p(h)`       $ g(1, 2) h()
            `#define N 3;#undef N; N`                                 $ N
            `#define N 3; "N" /* N */ N // N`                         $ "N" 3
            `#define L 1 \\;  + 2; L`                                 $ 1 + 2
            `#if 1 + 2 * 3 == 7 && !defined X; a;#else; b;#endif`     $ a
            `#if 0; it's;#if 1; a;#else; b;#endif;#elif 010 == 8; c;#else; d;#endif` $ c
            `#if 0 && 1 / 0 || (UNSET ? 0 : 0x10 >> 4); a;#endif`     $ a
            `#ifdef GIVEN; GIVEN SIZE;#endif`                         $ 1 4
            """)
    void expandsAsACompilerForCDoes(String lines, String expected) {
        Preprocessor preprocessor = new Preprocessor(List.of("GIVEN", "SIZE=4"), List.of(), file -> true);

        assertThat(Lexeme.join(preprocessor.read(new Source("m.pml", lines.replace(';', '\n'), "")))
                        .strip())
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '$', quoteCharacter = '`', textBlock = """
            ;#if 1                     $ m.pml:2:2: this #if has no #endif
            `#endif`                     $ m.pml:1:2: this #endif has no #if
            `#if 1;#else;#else;#endif`   $ m.pml:3:2: this #else comes after an #else
            `#if 1 +;#endif`             $ m.pml:1:7: the condition needs a value here
            `#error no N`                $ m.pml:1:2: #error no N
            `#defin X`                   $ m.pml:1:2: there is no directive #defin
            `#define f(a) a;;f(1, 2)`    $ m.pml:3:1: 'f' takes 1 argument, not 2
            `#define f(a) a;f(1`         $ m.pml:2:1: the arguments of 'f' are never closed
            `#define N = 3;byte a[N]`    $ m.pml:2:8: did not expect '=' here; a value is defined as '#define N 3'
            `#include "absent.h"`        $ m.pml:1:10: there is no file 'absent.h'
            """)
    void refuses(String lines, String message) {
        assertThatThrownBy(() -> Promela.read(lines.replace(';', '\n'))).hasMessageStartingWith(message);
    }

    @Test
    void aSemicolonAfterADefinitionIsExplained() {
        assertThatThrownBy(() -> Promela.read("#define N 3;\nbyte a[N]"))
                .hasMessageContaining("a value is defined as '#define N 3', with no ';'");
    }

    @Test
    void stepsPointIntoTheFileThatTheyWereWrittenIn() throws IOException {
        Path library = Files.createDirectory(folder.resolve("library"));
        Files.writeString(library.resolve("outer.h"), "#include \"inner.h\"\n#define FAIL \\\n assert(false)\n");
        Files.writeString(library.resolve("inner.h"), "byte x;\ninline bump() {\n  x++\n}\n");

        PromelaModel model = Promela.read(
                "#include <outer.h>\nP{\n  bump()\n  FAIL\n}", new PromelaOptions(List.of(), List.of(library), true));

        assertThat(Promela.sweep(model)
                        .property("assert")
                        .counterexample()
                        .orElseThrow()
                        .steps())
                .map(step -> step.action() + " at " + step.source().orElseThrow())
                .containsExactly("x++ at " + library.resolve("inner.h") + ":3", "FAIL at m.pml:4");
        assertThat(model.info().inputs()).hasSize(3);
    }

    @Test
    void aFileThatIncludesItselfMeetsALimit() throws IOException {
        Path file = Files.writeString(folder.resolve("loop.pml"), "#include \"loop.pml\"\n");

        assertThatThrownBy(() -> PromelaModel.read(Source.read(file), PromelaOptions.DEFAULT))
                .hasMessageContaining("files include each other too deeply");
    }
}
