package dev.everypath.frontends.internal.mcd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.frontends.internal.format.Format;
import dev.everypath.frontends.internal.source.Source;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An IR file is untrusted: whatever is in it, it is refused at a place or checked to an end. */
class IrMistakesTest {
    private static final String PROMELA = """
            mtype = { red }; typedef R { byte f[2] }; R r[2]; hidden byte h; byte x; chan c = [1] of { mtype }; chan meet = [0] of { byte }
            proctype Q(byte a) provided (x < 3) { chan own = [1] of { bit }; own!1; meet!a; h = a; last: x = h }
            init { atomic { run Q(1); c!!red }; if :: c?[red] -> c??<x> :: else fi; progress: meet?x;
                d_step { r[x % 2].f[1] = Q[1]:a; printf("%e", x) }; timeout; assert(enabled(1) || len(c) > 0) }
            ltl p { [] (x > 0 -> <> Q@last) }
            never { do :: x == 1 -> break :: true od }
            trace { end: do :: c!red :: c?red od }
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            'gaurd': {}                                               # edges[0].gaurd: unknown key 'gaurd'; did you mean 'guard'?
            'to': 2                                                   # edges[0].to: there is no location 2; they are numbered 0 to 1
            'to': null                                                # but found null
            'to': 1.0                                                 # expected a whole number
            'guard': {'op': 'add'}                                    # edges[0].guard: 'add' takes 2 arguments, not 0
            'guard': {'op': 'xor'}                                    # guard.op: expected one of const, var,
            'guard': {'op': 'var', 'var': 'cuont'}                    # there is no variable 'cuont' here; did you mean 'count'?
            'guard': {'op': 'var', 'var': 'a'}                        # 'a' is an array, and needs an index
            'guard': {'op': 'pc', 'value': 1}                         # there is no process 1
            'else': true, 'guard': {'op': 'const'}                    # an 'else' edge has no guard
            'priority': -1                                            # a priority cannot be negative
            'effect': [{'var': 'count'}]                              # 'value' is missing
            'send': {'chan': 'q'}                                     # a message of 'q' has 1 field, not 0
            'send': {}                                                # either a 'chan' or a 'sel'
            'send': {'chan': 'q'}, 'recv': {'chan': 'q'}              # only one of 'send', 'recv' and 'run'
            'recv': {'chan': 'q', 'args': [{'var': 'count', 'match': {'op': 'const'}}]} # an argument of a receive has
            'recv': {'chan': 'q', 'args': [{'var': 'a', 'index': {'op': 'len', 'var': 'q'}}]} # store the value first
            'run': {'proc': 0}                                        # 'P' is not dynamic
            'clear_chans': [1]                                        # there is no channel 1
            """)
    void aBadEdgeIsRefusedAtItsPlace(String fields, String message) {
        assertRefused(withEdge(fields), message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            'type': 'byte'}  # 'type': 'word'}               # expected one of bit, bool, byte, short, int
            'type': 'byte'}  # 'type': 'byte', 'min': 1}     # without 'init' it starts at 0, which is outside 1..255
            'type': 'byte'}  # 'type': 'byte', 'init': [256]} # from 0 to 255, but found 256
            'len': 2         # 'len': 2, 'init': [1]         # expected 2 values, but found 1
            'len': 2         # 'len': 65536                  # the limit of the engine is 65535
            'name': 'q'      # 'name': 'count'               # 'count' is declared twice
            'mcd-ir/1'       # 'mcd-ir/2'                    # an IR is mcd-ir/1 or everypath-ir/1
            'deadlock'}      # 'reach'}                      # a property of kind reach needs an 'expr'
            """)
    void aBadDeclarationIsRefusedAtItsPlace(String good, String bad, String message) {
        assertRefused(withEdge("'to': 1").replace(good.replace('\'', '"'), bad.replace('\'', '"')), message);
    }

    @Test
    void expressionsMayBeAThousandHighAndNoMore() {
        IntFunction<String> nested = height -> withEdge("'guard': " + "{'op': 'not', 'args': [".repeat(height - 1)
                + "{'op': 'const'}" + "]}".repeat(height - 1));
        Checkable deep = RoundTrip.read("ir", nested.apply(1000));

        assertThat(RoundTrip.sweep(deep, 10, true, Strength.NONE).isVerified()).isTrue();
        assertThat(IrText.of(deep)).isPresent();
        assertRefused(nested.apply(1001), "the limit of the engine is 1000");
        assertRefused(nested.apply(100_000), "the limit of the engine");
    }

    @Test
    void sharingCannotHideAHugeExpression() {
        String doubling = IntStream.range(0, 80)
                .mapToObj(i -> ", {'op': 'add', 'args': [" + i + ", " + i + "]}")
                .collect(Collectors.joining());

        assertRefused(
                ("{'schema': 'everypath-ir/1', 'name': 'm', 'expressions': [{'op': 'pid'}" + doubling
                                + "], 'properties': [{'id': 'p', 'kind': 'reach', 'condition': 80}]}")
                        .replace('\'', '"'),
                "too many operators");
    }

    @Test
    void aProcessMayExitOnlyIfItIsTheYoungest() {
        String ir = IrText.of(Format.load(Source.of("m.pml", "byte x; active [2] proctype P() { skip }")))
                .orElseThrow();

        assertRefused(ir.replace("\"process_count\"", "\"timeout\""), "whose guard requires pid + 1 == process_count");
    }

    /** {@code -Deverypath.irs=N} tries more. */
    @Test
    void noChangedNumberOrFlagBreaksTheEngine() {
        String ours = IrText.of(Format.load(Source.of("m.pml", PROMELA))).orElseThrow();
        String ranked = IrText.of(Format.load(Source.of(
                        "m.pml", PROMELA.replace("init {", "init priority 2 {").replace("[0] of", "[1] of"))))
                .orElseThrow();
        int tries = 4 * Integer.getInteger("everypath.irs", 40);
        int refused = 0;
        for (int seed = 0; seed < tries; seed++) {
            String changed = changed(
                    seed % 4 == 0 ? RandomMcdIr.of(seed) : seed % 4 == 1 ? ranked : ours, new SplittableRandom(seed));
            try {
                Report report = RoundTrip.sweep(RoundTrip.read("ir", changed), 200, seed % 8 < 4, Strength.NONE);
                assertThat(report.properties()).isNotEmpty();
            } catch (Rejection rejection) {
                assertThat(rejection).hasMessageStartingWith("m.ir:");
                refused++;
            } catch (RuntimeException defect) {
                throw new AssertionError("seed " + seed, defect);
            }
        }
        assertThat(refused).isBetween(tries / 10, tries * 9 / 10);
    }

    private static String changed(String text, SplittableRandom random) {
        List<MatchResult> values = Pattern.compile(
                        "(?<!\"line\":) (\\d+|true|\"yield\"|\"atomic\"|\"indivisible\")(?=[,}\\n])")
                .matcher(text)
                .results()
                .toList();
        MatchResult value = values.get(random.nextInt(values.size()));
        String other = value.group(1).equals("true")
                ? "false"
                : value.group(1).startsWith("\"")
                        ? List.of("\"yield\"", "\"atomic\"", "\"indivisible\"").get(random.nextInt(3))
                        : Integer.toString(random.nextInt(-1, random.nextBoolean() ? 4 : 50));
        return text.substring(0, value.start(1)) + other + text.substring(value.end(1));
    }

    private static String withEdge(String fields) {
        return """
                {'schema': 'mcd-ir/1', 'globals': [{'name': 'count', 'type': 'byte'}, {'name': 'a', 'type': 'bit', 'len': 2}],
                 'channels': [{'name': 'q', 'capacity': 1, 'fields': ['bit']}],
                 'processes': [{'name': 'P', 'locations': [{}, {}], 'edges': [{%s}]}],
                 'properties': [{'id': 'd', 'kind': 'deadlock'}]}
                """.formatted(fields).replace('\'', '"');
    }

    private static void assertRefused(String text, String message) {
        assertThatThrownBy(() -> RoundTrip.read("ir", text))
                .isInstanceOfSatisfying(
                        Rejection.class,
                        rejection -> assertThat(rejection.kind()).isEqualTo("ir"))
                .hasMessageStartingWith("m.ir:")
                .hasMessageContaining(message);
    }
}
