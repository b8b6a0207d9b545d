package dev.everypath.frontends.internal.promela;

import static dev.everypath.frontends.internal.promela.Promela.read;
import static dev.everypath.frontends.internal.promela.Promela.sweep;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.everypath.engine.Status;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.promela.text.Limits;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MistakesTest {
    @Test
    void showsEachSyntaxErrorWithItsLineAndACaret() {
        assertThatThrownBy(() -> read("""
                byte x = ;
                init {
                    x = (1 + );
                    if
                    :: x > 1 -> swap(x)
                    fi
                }
                proctype Late() { x = 1 x = 2 }
                """)).isInstanceOf(Rejection.class).hasMessage("""
                m.pml:1:10: expected an expression, but found ';'
                  byte x = ;
                           ^
                m.pml:3:14: expected an expression, but found ')'
                      x = (1 + );
                               ^
                m.pml:5:21: 'swap' is neither an inline nor a macro that is defined above
                      :: x > 1 -> swap(x)
                                      ^
                m.pml:8:25: expected ';' or '->', but found 'x'
                  proctype Late() { x = 1 x = 2 }
                                          ^""");
    }

    @Test
    void goesOnAfterAnOpenChoiceOrAStrayWord() {
        assertThatThrownBy(() -> read("""
                P{ if :: skip
                }
                Q{ skip $ skip
                   do :: skip : skip od
                   return 0 }
                """))
                .extracting(thrown -> thrown.getMessage()
                        .lines()
                        .filter(line -> line.startsWith("m.pml"))
                        .toList())
                .isEqualTo(List.of(
                        "m.pml:2:1: expected 'fi', to close the 'if' of line 1, but found '}'",
                        "m.pml:3:28: '$' has no meaning here",
                        "m.pml:4:15: expected ';' or '->', but found ':'",
                        "m.pml:5:4: 'return' belongs in an inline that is used as 'x = name(...)'"));
    }

    @Test
    void aMistakeInAnInlineSaysWhichUseMadeIt() {
        assertThatThrownBy(() -> read("""
                inline put(c) { c!1 }
                inline twice(c) { put(c); put(c) }
                byte x; chan q = [2] of { byte }
                P{ twice(q)
                   twice(x) }
                """))
                .hasMessageStartingWith(
                        "m.pml:1:17: 'x' is not a channel: its type is byte (in 'twice', used at m.pml:5)");
    }

    @Test
    void reportsSeveralTypeErrorsButNotTheirConsequences() {
        assertThatThrownBy(() -> read("""
                byte count, row[0];
                init {
                    row[0] = 1;
                    cuont++;
                    count!1;
                    goto nowhere
                }
                """))
                .extracting(thrown -> thrown.getMessage()
                        .lines()
                        .filter(line -> line.startsWith("m.pml"))
                        .toList())
                .isEqualTo(List.of(
                        "m.pml:1:17: an array needs at least one element, and this is 0",
                        "m.pml:4:5: 'cuont' is not declared; did you mean 'count'?",
                        "m.pml:5:5: 'count' is not a channel: its type is byte",
                        "m.pml:6:10: there is no label 'nowhere'"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '$', quoteCharacter = '`', textBlock = """
            P{ c_code { now.x++; } }                      $ 'c_code' is embedded C
            byte a[2]; P{ a = 1 }                         $ 'a' is an array, and needs an index
            byte a; P{ a[1] = 1 }                         $ 'a' is not an array
            byte a; P{ byte a }                           $ 'a' is already declared, at m.pml:1
            P{ { byte a }; a = 1 }                        $ 'a' is not declared
            P{ late = 1 } byte late                       $ 'late' is not declared
            typedef T { byte f }; T t; P{ t.g = 1 }       $ 't' is a T, which has no field 'g'
            typedef T { byte f }; T t, u; P{ t = u }      $ is a whole T; name one of its fields
            typedef T { T inner }; P{ skip }              $ a typedef cannot contain itself
            mtype = { on }; P{ on = 1 }                   $ 'on' cannot be assigned
            P{ byte b = _ }                               $ '_' can be written, but never read
            P{ break }                                    $ this 'break' is not inside a loop
            P{ do :: d_step { break } od }                $ a jump cannot lead out of a d_step
            P{ goto L; d_step { skip; L: skip } }         $ a jump cannot lead into a d_step
            P{ d_step { skip; { skip } unless { true } } } $ nothing can interrupt a d_step
            P{ L: goto L }                                $ this jump leads round in a circle
            P{ skip; skip; L: goto L }                    $ this jump leads round in a circle
            P{ atomic { L: skip } }                       $ the first statement of a block or an inline cannot have a label
            P{ if :: skip od }                            $ expected 'fi', to close the 'if' of line 1
            P{ if :: else :: else fi }                    $ a second 'else'
            P{ skip; chan c = [1] of { bit } }            $ before the first statement
            P{ hidden byte h }                            $ only a global variable can be hidden
            P{ run Worker() }                             $ there is no proctype 'Worker'
            proctype W() { skip } P{ run W(1) }           $ too many arguments: 'W' takes 0, not 1
            proctype W() { skip } P{ _ = run W() && run W() } $ cannot follow another 'run' of its statement
            proctype W() { skip } P{ 1 && run W() }       $ 'run' can be a statement
            proctype W() { skip }                         $ no process ever starts
            ``                                            $ no process ever starts
            inline f() { f() } P{ f() }                   $ the inline 'f' uses itself
            inline f(a) { skip } P{ f() }                 $ an argument of 'f' is missing
            P{ skip } ltl { [] missing }                  $ 'missing' is not declared
            P{ skip } never { missing }                   $ 'missing' is not declared
            P{ printf("open) }                            $ this string is never closed
            P{ skip } /* open                             $ this comment is never closed
            P{ skip                                       $ but found the end of the text
            int a[2000000]; P{ skip }                     $ this array is too long: the limit of the engine is 1048576
            typedef T { int a[60000] }; T t[60000]; P{ 1 } $ this makes the state too large
            active [2] proctype W() { int a[600000] }     $ this makes the state too large
            float f; P{ skip }                            $ Promela has no 'float'
            P{ boolean b }                                $ Promela has no 'boolean'
            P{ if (true) { skip } }                       $ each option starts with '::'
            P{ while (true) { skip } }                    $ Promela has no 'while'
            P{ for (int i = 0; i < 3; i++) { skip } }     $ declare the counter before the loop
            byte x; P{ x += 1 }                           $ write 'x = x + y'
            proctype W(byte a, bit b) { skip }            $ a new type needs ';' before it
            byte len; P{ skip }                           $ 'len' is a reserved word; choose another name
            mtype = { half, full }; P{ skip }             $ 'full' is a reserved word
            P{ byte a, skip }                             $ 'skip' is a reserved word
            P{ skip } byte P                              $ 'P' is the name of a proctype
            byte a[2][2]; P{ skip }                       $ an array has one dimension
            byte a[2]; P{ a[0][1] = 1 }                   $ an array has one dimension
            proctype W() { skip } P{ W() }                $ a process is started with 'run W(...)'
            byte x; P{ assert(x = 1) }                    $ to compare, write '=='
            byte i; P{ for (i = 0; i < 3; i++) { skip } } $ a loop is written 'for (i : 1 .. n)
            bit b; P{ assert(b or !b) }                   $ Promela has no 'or'; write '||'
            byte x; P{ x = 1.5 }                          $ Promela has only whole numbers
            P{ skip; Q{ skip }                            $ expected '}', to close the '{' of line 1, but found 'active'
            P{ printf(\u201ca\u201d) }                    $ the character U+201C (left double quotation mark) can stand only
            P{ skip\u200b }                               $ the character U+200B (zero width space)
            P{ skip } ltl { [] true                       $ expected '}', to close the formula, but found the end
            byte x; P{ x = P + 1 }                        $ expected '@label' or ':variable' after the name of a proctype
            P{ do :: if :: skip }                         $ expected 'fi', to close the 'if' of line 1, but found '}'
            P{ skip; fi }                                 $ expected '}', to close the '{' of line 1, but found 'fi'
            active [256] proctype W() { skip }            $ too many processes start
            """)
    void refuses(String model, String cause) {
        assertThatThrownBy(() -> read(model))
                .isInstanceOf(Rejection.class)
                .hasMessageStartingWith("m.pml:1:")
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '$', textBlock = """
            byte a[2], i; P{ do :: a[i] == 0 -> i++ od }              $ index 2 is outside a[0..1]
            byte x; P{ x = 4 / x }                                    $ division by zero
            chan c = [1] of { byte, byte }; P{ c!1 }                  $ wrong number of message fields: c carries 2
            chan c = [0] of { byte, byte }; P{ c!1, 2 } Q{ c?_ }      $ wrong number of message fields: c carries 2
            chan c; P{ c!1 }                                          $ the channel variable has not been set
            chan c = [0] of { bit }; P{ c?[1] }                       $ cannot be polled
            byte x; P{ d_step { x = 1; x == 2 } }                     $ blocked inside d_step, at 'x == 2'
            proctype W() { false } P{ atomic { do :: run W() od } }   $ too many processes: at most 255
            byte x; P{ atomic { do :: x = 1 - x :: x > 5 -> break od } } $ endless loop: this atomic sequence
            byte x; P{ d_step { do :: x++ od } }                      $ endless loop: this d_step
            int x; P{ atomic { do :: x++ od } }                       $ has run for more than 1000000 statements
            byte a[2]; byte b = a[2]; P{ skip }                       $ index 2 is outside a[0..1]
            """)
    void aFailureAtRunTimeMakesTheModelInvalid(String model, String cause) {
        Verdict deadlock = sweep(read(model)).property("deadlock");

        assertThat(deadlock.status()).isEqualTo(Status.INVALID_MODEL);
        assertThat(deadlock.reason().orElseThrow()).contains(cause).endsWith("(m.pml:1)");
    }

    @Test
    void aStoreThatDoesNotFitIsAWarningOrOnRequestAnError() {
        String model = "byte x = 254;\nP{ x++;\nx++;\nassert(x == 0) }";

        Report wrapped = sweep(read(model));
        Report strict = sweep(read(model, new PromelaOptions(List.of(), List.of(), false)));

        assertThat(wrapped.isVerified()).isTrue();
        assertThat(wrapped.warnings()).containsExactly("m.pml:3: 256 does not fit x (0..255) and was truncated to 0");
        assertThat(strict.property("assert").reason())
                .contains("domain overflow: x would be 256, outside 0..255 (m.pml:3)");
    }

    @Test
    void acceptsNestingUpToTheLimitAndRefusesItBeyond() {
        IntFunction<List<String>> nested = depth -> List.of(
                "byte x; P{ x = " + "(".repeat(depth) + "x" + ")".repeat(depth) + " }",
                "byte x; P{ x = " + "- ".repeat(depth) + "x }",
                "byte x; P{ x = x" + " + x".repeat(depth) + " }",
                "byte x; P{ " + "if :: ".repeat(depth) + "x++" + " fi".repeat(depth) + " }",
                "byte x; P{ x++" + " unless { x++".repeat(depth) + " }".repeat(depth) + " }",
                "#if 1\n".repeat(depth) + "P{ skip }\n" + "#endif\n".repeat(depth));

        assertThat(nested.apply(Limits.NESTING))
                .allMatch(model -> sweep(read(model)).isVerified());
        assertThat(nested.apply(50 * Limits.NESTING))
                .allSatisfy(model -> assertThatThrownBy(() -> read(model)).hasMessageContaining("limit of the engine"));
    }

    @Test
    void refusesBombs() {
        IntFunction<String> macro = i -> "#define M" + i + " M" + (i - 1) + " M" + (i - 1) + "\n";
        IntFunction<String> inline = i -> "inline f" + i + "() { f" + (i - 1) + "(); f" + (i - 1) + "() }\n";
        IntFunction<String> typedef = i -> "typedef T" + i + " { T" + (i - 1) + " a, b }\n";

        assertThat(List.of(
                        "#define M0\n" + sixty(macro) + "P{ M60 skip }",
                        "inline f0() { skip }\n" + sixty(inline) + "P{ f60() }",
                        "typedef T0 { bit b }\n" + sixty(typedef) + "T60 t; P{ skip }"))
                .allSatisfy(model -> assertThatThrownBy(() -> read(model)).hasMessageContaining("limit of the engine"));
    }

    private static String sixty(IntFunction<String> line) {
        return IntStream.rangeClosed(1, 60).mapToObj(line).collect(Collectors.joining());
    }
}
