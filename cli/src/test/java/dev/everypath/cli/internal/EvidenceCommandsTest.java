package dev.everypath.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvidenceCommandsTest {
    private static final String MODEL = """
        #define safe (n <= 2)
        byte n;
        bool alarm;
        active proctype P() { do :: n < 2 -> n++ :: n == 2 -> assert(!alarm); n = 0 od }
        ltl bounded { [] safe }
        """;

    @TempDir
    Path folder;

    @Test
    void aReceiptCoversItsPropertiesUntilASourceChanges() throws IOException {
        Path part = Files.writeString(folder.resolve("part.h"), MODEL);
        assertThat(check("#include \"part.h\"", "--requirement", "bounded=R1").exitCode())
                .isZero();
        String first = Files.readString(receipt());

        assertThat(coverage().out()).contains("  bounded   R1  verified", "Fresh evidence: 3 of 3 properties.");
        assertThat(coverage().exitCode()).isZero();
        check("#include \"part.h\"", "--requirement", "bounded=R1");
        assertThat(receipt()).hasContent(first);

        Files.writeString(part, MODEL + " ");
        assertThat(coverage().out()).contains("part.h has changed", "Requirements without evidence: R1.");
        assertThat(coverage().exitCode()).isEqualTo(3);
    }

    @Test
    void parenthesesThatWeakenAnInvariantAreFlagged() {
        String model = "byte x; active proctype P() { x = 0 }";
        assertThat(check(model, "--invariant", "!x == 1").exitCode()).isZero();

        Invocation weaker = check(
                model.replace("x = 0", "x = 2"),
                "--invariant",
                "!(x == 1)",
                "--since",
                receipt().toString());

        assertThat(weaker.err()).contains("PROPERTY_WEAKENED");
        assertThat(weaker.exitCode()).isEqualTo(3);
    }

    @Test
    void anAlteredOrMissingReceiptCountsForNothing() throws IOException {
        check(MODEL.replace("<= 2", "<= 1"));
        assertThat(coverage().exitCode()).isEqualTo(1);

        Files.writeString(receipt(), Files.readString(receipt()).replace("violated", "verified"));

        assertThat(coverage().out()).contains("this receipt has been altered");
        assertThat(coverage().exitCode()).isEqualTo(3);
        assertThat(Invocation.of("coverage", folder.resolve("none.json").toString())
                        .exitCode())
                .isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        --budget-states;2                    | STATE_BUDGET
        --budget-depth;1                     | DEPTH_BUDGET
        --store;fingerprint;--allow-approximate | APPROXIMATE_STORE
        --ltl;G (alarm -> F n == 0)          | VACUOUS
        --invariant;alarm -> n == 7          | VACUOUS
        --invariant;!(alarm && n == 1)       | VACUOUS
        --invariant;1 < 2                    | VACUOUS
            --reach;true                         | VACUOUS
            --ltl;G true                         | VACUOUS
            --ltl;G !(alarm && n == 1)           | VACUOUS
            -D;ok=1;--invariant;ok               | VACUOUS
        """)
    void whatWeakensAPassIsAGap(String flags, String code) {
        check(MODEL, flags.split(";"));

        assertThat(coverage().out()).contains("incomplete: " + code);
        assertThat(coverage().exitCode()).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        n = 0 od   | n = 0 :: alarm -> n = 9 od | ACTION_NEVER_FIRED
        n = 0 od   | n = 256 od                 | VALUE_TRUNCATED
        n = 0 od   | n = 1 / alarm od           | INVALID_MODEL
        """)
    void soIsWhatIsOddInTheModel(String from, String to, String code) {
        check(MODEL.replace(from, to));

        assertThat(coverage().out()).contains("incomplete: " + code);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', nullValues = "-", textBlock = """
        byte n;         | /* moved */~~byte n; | -                                 | -
        n++             | n = n + 1            | -                                 | -
        [] safe         | [] safe && <> n == 1 | -                                 | -
        [] safe         | <> safe              | -                                 | PROPERTY_WEAKENED
        (n <= 2)        | (n <= 3)             | -                                 | PROPERTY_WEAKENED
        assert(!alarm); | skip;                | -                                 | PROPERTY_WEAKENED
        ltl bounded     | ltl other            | -                                 | PROPERTY_DROPPED
        byte n;         | byte n;              | --skip;deadlock                   | PROPERTY_DROPPED
        byte n;         | byte n;              | --fairness;weak                   | ASSUMPTION_ADDED
        byte n;         | byte n;              | -D;SMALL                          | ASSUMPTION_ADDED
        { do            | { end: do            | -                                 | ASSUMPTION_ADDED
        """)
    void sinceFlagsAWeakerPromise(String from, String to, @Nullable String flags, @Nullable String code) {
        check(MODEL);
        List<String> words = new ArrayList<>(List.of("--since", receipt().toString()));
        words.addAll(flags == null ? List.of() : List.of(flags.split(";")));

        Invocation again = check(MODEL.replace(from, to.replace('~', '\n')), words.toArray(String[]::new));

        assertThat(again.exitCode()).as(again.err()).isEqualTo(code == null ? 0 : 3);
        assertThat(again.err()).contains(code == null ? "" : "since the earlier receipt, " + code);
    }

    @ParameterizedTest
    @CsvSource({
        "--ltl, G (n <= 2 && !alarm)",
        "--ltl, !F (n == 3 || alarm)",
        "--ctl, AG (n <= 2 && !alarm)",
        "--ctl, AG EX true"
    })
    void whatAFormulaItselfSaysIsNoVacuity(String flag, String formula) {
        check(MODEL, flag, formula);

        assertThat(coverage().out()).contains("Fresh evidence: 4 of 4 properties.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', nullValues = "-", textBlock = """
            mtype m = a;     | mtype m = a; active proctype Q() { skip } | -
            { a, b }         | { a, b, c }                               | -
            m = b;           | m = a; m = b;                             | -
            here: m == b;    | m == b; here: m = b;                      | back
            m = b;           | progress2: m = b;                         | progress
            accept1: skip    | skip                                      | accept
            """)
    void sinceFollowsLabelsAndNamesAndNotTheirNumbers(String from, String to, @Nullable String weakened) {
        String model = """
                mtype = { a, b };
                mtype m = a;
                active proctype P() { accept1: skip; accept2: m = a; do :: m = b; here: m == b; progress1: m = a od }
                ltl back { [] <> (P@here && m == b) }
                """;
        check(model);

        Invocation again = check(model.replace(from, to), "--since", receipt().toString());

        assertThat(again.exitCode()).as(again.out() + again.err()).isEqualTo(weakened == null ? 0 : 3);
        assertThat(again.err()).contains(weakened == null ? "" : "PROPERTY_WEAKENED: '" + weakened + "'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', nullValues = "-", textBlock = """
            int n;       | int n; boolean more = true; | -
            limit = 4    | limit = 5                   | belowLimit
            {4}          | {5}                         | belowTable
            n != 4       | n != 5                      | assert
            = true)      | = false)                    | small
            """)
    void sinceSeesWhatAJavaPropertyRestsOn(String from, String to, @Nullable String weakened) {
        String model = """
                import dev.everypath.dsl.*;

                @Model(stuttering = true)
                @Ltl(name = "small", value = "G low")
                class Counter {
                    static final int[] TABLE = {4};
                    @Range(max = 5) int n;
                    final int limit;

                    Counter() { limit = 4; }

                    @Action void up() { n = (n + 1) % 3; assert isSound(); }

                    boolean isSound() { return n != 4; }

                    @Proposition boolean low() { return n < 3; }

                    @Invariant boolean belowLimit() { return n < limit; }

                    @Invariant boolean belowTable() { return n < TABLE[0]; }
                }
                """;
        Path file = folder.resolve("Counter.java");
        Invocation.on(file, model, "check", "--receipt", receipt().toString());

        Invocation again = Invocation.on(
                file, model.replace(from, to), "check", "--since", receipt().toString());

        assertThat(again.exitCode()).as(again.err()).isEqualTo(weakened == null ? 0 : 3);
        assertThat(again.err()).contains(weakened == null ? "" : "PROPERTY_WEAKENED: '" + weakened + "'");
    }

    @Test
    void sinceReadsTheConditionOfAnIrAndNotItsCaption() {
        String ir = """
                {"schema": "mcd-ir/1", "name": "ir", "globals": [{"name": "n", "type": "byte"}],
                 "processes": [{"name": "P", "locations": [{}], "initial": 0, "edges": [{"from": 0, "to": 0, "text": "skip"}]}],
                 "properties": [{"id": "small", "kind": "invariant", "text": "n < 2",
                   "expr": {"op": "lt", "args": [{"op": "var", "var": "n"}, {"op": "const", "value": 2}]}}]}
                """;
        Path file = folder.resolve("ir.json");
        Invocation.on(file, ir, "check", "--receipt", receipt().toString());

        assertThat(Invocation.on(
                                file,
                                ir.replace(": 2}", ": 9}"),
                                "check",
                                "--since",
                                receipt().toString())
                        .err())
                .contains("PROPERTY_WEAKENED: 'small'");
    }

    @Test
    void thatAnAutomatonIsEmptyIsNoVacuity() {
        Invocation.of(
                "check",
                "../samples/small/starvation.buchi",
                "--receipt",
                receipt().toString());

        assertThat(coverage().out()).contains("Fresh evidence: 1 of 1 property.");
    }

    @Test
    void askingForMoreIsNotFlagged() {
        check(MODEL, "--invariant", "n < 3");

        Invocation again = check(
                MODEL,
                "--invariant",
                "n != 7",
                "--invariant",
                "n < 3",
                "--overflow",
                "error",
                "--since",
                receipt().toString());

        assertThat(again.exitCode()).as(again.err()).isZero();
    }

    @Test
    void aWeakerCheckDoesNotReplaceTheReceiptThatItIsComparedWith() throws IOException {
        check(MODEL);
        String first = Files.readString(receipt());

        assertThat(check(MODEL.replace("<= 2", "<= 3"), "--since", receipt().toString())
                        .err())
                .contains("the earlier receipt was kept");
        assertThat(check("oops", "--since", receipt().toString()).exitCode()).isEqualTo(2);
        assertThat(receipt()).hasContent(first);
    }

    @Test
    void aRefusedCheckLeavesNoReceipt() {
        check(MODEL);

        assertThat(check(MODEL, "--invariant", "missing < 1").exitCode()).isEqualTo(2);
        assertThat(receipt()).doesNotExist();
    }

    @Test
    void aReceiptReplacesNothingElse() throws IOException {
        assertThat(check(MODEL, "--sarif", receipt().toString()).err()).contains("name the same file");
        assertThat(check(MODEL, "--only-syntax").err()).contains("checks nothing");

        Files.createDirectories(receipt().getParent());
        Files.writeString(receipt(), MODEL);
        assertThat(check("#include \"evidence/receipt.json\"").err()).contains("which is no receipt");
        assertThat(receipt()).hasContent(MODEL);
    }

    @Test
    void aProfileSaysWhatIsMissingAndWhy() throws IOException {
        Path profiles = Files.writeString(folder.resolve("profiles.json"), """
        {"schema": "everypath-profiles/1", "profiles": {"main": {"requirements": ["R1", "R2"], "models": [
          {"path": "model.pml", "min_states": 7, "accept": ["VACUOUS"], "properties": [
            "deadlock", {"id": "quiet", "kind": "invariant", "text": "alarm -> n == 0", "requirement": "R1"},
            {"id": "bounded", "requirement": "R2"}]}]}}}
        """);
        String[] with = {"--profiles", profiles.toString(), "--profile", "main"};

        check(MODEL, "--invariant", "alarm -> n == 0", "--reduce", "none");
        assertThat(coverage(with).exitCode()).as(coverage(with).out()).isZero();
        check(MODEL, "--reduce", "none");
        assertThat(coverage(with).out()).contains("missing_conclusion", "Requirements without evidence: R1.");
        check(MODEL, "--reduce", "none", "--fairness", "weak");
        assertThat(coverage(with).out()).contains("it assumes weak fairness, which the profile does not");
        check(MODEL, "-D", "SMALL");
        assertThat(coverage(with).out()).contains("profile_mismatch: the evidence is for ");
        check(MODEL.replace("n < 2", "n < 1").replace("n == 2", "n == 1"), "--reduce", "none");
        assertThat(coverage(with).out()).contains("below_state_floor: 5 states, and the profile expects at least 7");

        Files.writeString(profiles, Files.readString(profiles).replace("VACUOUS", "STATE_BUDGET"));
        assertThat(coverage(with).err()).contains("profiles.json:2:", "expected one of VACUOUS");
    }

    private Path receipt() {
        return folder.resolve("evidence/receipt.json");
    }

    private Invocation check(String model, String... flags) {
        return Invocation.on(
                folder.resolve("model.pml"),
                model,
                "check",
                Stream.concat(Stream.of("--receipt", receipt().toString()), Stream.of(flags))
                        .toArray(String[]::new));
    }

    private Invocation coverage(String... flags) {
        return Invocation.of(
                Stream.concat(Stream.of("coverage", folder.resolve("evidence").toString()), Stream.of(flags))
                        .toArray(String[]::new));
    }
}
