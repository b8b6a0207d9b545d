package dev.everypath.mcp.internal.framac;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.session.ToolError;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compiles a program with its annotations as checks, and runs it once. */
record EAcsl(Job job, Project project) {
    private static final String MACHDEP = "gcc_x86_64";
    private static final long MILLIS = 60_000;
    private static final int MOST_OUTPUT = 2000;
    private static final int ABORTED = 134;
    private static final Pattern CHECK = Pattern.compile(
            "\\.pred_txt =\\s+\"(.*)\";\\s+\\S+\\.file =\\s+\"(.*)\";\\s+\\S+\\.fct =\\s+\"(.*)\";\\s+\\S+\\.line = (\\d{1,9});");
    private static final Pattern VIOLATION = Pattern.compile(
            "(?s)In function '(\\w+)'\\n([^\\n]*):(\\d{1,9}): Error: ([^\\n]*) failed:\\s+The failing predicate is:(.*?)\\.\\n(?:\\s*With values at failure point:(.*))?");
    private static final Pattern VALUE = Pattern.compile("(?m)^\\s*- (.*): (.*)$");

    ObjectNode run(List<String> arguments, boolean withInjected) {
        Program program = project.program();
        if (!project.defines(Project.MAIN)) {
            throw new ToolError("there is no main to run");
        } else if (!program.machdep().matches("(gcc_)?x86_64|")) {
            throw new ToolError("the program is for " + program.machdep() + ", and E-ACSL runs only one for x86_64");
        }
        try (FramaC framaC = new FramaC(job, project.tools())) {
            WorkingCopy copy = withInjected ? project.copy() : WorkingCopy.of(program);
            // The checks of library functions that are never called would not compile.
            new Parser(job, project.tools())
                    .parse(
                            framaC,
                            copy,
                            "-machdep=" + MACHDEP,
                            "-remove-unused-specified-functions",
                            "-variadic-no-translation");
            FramaC.Reply translation = framaC.ask(
                            "adding checks",
                            Toolchain.QUICK_MILLIS,
                            FramaC.AST,
                            List.of(
                                    "-rte",
                                    "-then",
                                    "-no-rte",
                                    "-e-acsl",
                                    "-then-last",
                                    "-print",
                                    "-ocode",
                                    "checked.c"),
                            List.of())
                    .required();
            Scratch scratch = framaC.scratch();
            compile(scratch);
            ArrayNode instrumented = instrumented(scratch.takeText("checked.c"));
            Scratch.Outcome outcome = scratch.run(
                    "the program",
                    MILLIS,
                    Stream.concat(Stream.of(scratch.path("checked").toString()), arguments.stream())
                            .toList());
            ObjectNode result = result(outcome);
            result.set("instrumented", instrumented);
            return result.set(
                    "not_instrumented",
                    Json.tree(translation.messages().stream()
                            .filter(message -> project.subject().sources().stream()
                                    .anyMatch(source ->
                                            source.path().equals(message.place().file())))
                            .map(Message::toString)
                            .toList()));
        }
    }

    private void compile(Scratch scratch) {
        Path runtime = project.tools().share().resolve("e-acsl");
        Scratch.Outcome outcome = scratch.run(
                "compiling",
                Toolchain.QUICK_MILLIS,
                Stream.of(
                                Toolchain.require("gcc"),
                                "-w",
                                "-std=c99",
                                "-D_DEFAULT_SOURCE",
                                "-DE_ACSL_SEGMENT_MMODEL",
                                "-DE_ACSL_STACK_SIZE=32",
                                "-DE_ACSL_HEAP_SIZE=128",
                                "-I" + runtime,
                                "checked.c",
                                runtime.resolve("e_acsl_rtl.c"),
                                project.tools().lib().resolve("e-acsl/libeacsl-dlmalloc.a"),
                                "-lgmp",
                                "-lm",
                                "-o",
                                "checked")
                        .map(String::valueOf)
                        .toList());
        if (outcome.err().contains("-lgmp")) {
            throw Toolchain.missing("E-ACSL needs GMP");
        } else if (!outcome.succeeded()) {
            throw new ToolError("the program with its checks does not compile: " + outcome.cut()
                    + outcome.err()
                            .lines()
                            .filter(line -> line.contains("error") || line.contains("undefined"))
                            .limit(3)
                            .collect(Collectors.joining("; ")));
        }
    }

    private ArrayNode instrumented(String checked) {
        Set<ObjectNode> checks = new LinkedHashSet<>();
        CHECK.matcher(checked)
                .results()
                .filter(check -> project.defines(check.group(3)))
                .forEach(check -> checks.add(Place.of(check.group(2), Integer.parseInt(check.group(4)))
                        .into(Json.object().put("function", check.group(3)))
                        .put("predicate", check.group(1).replace("\\\\", "\\"))));
        return Json.object().arrayNode().addAll(checks);
    }

    private static ObjectNode result(Scratch.Outcome outcome) {
        Matcher failed = VIOLATION.matcher(outcome.err());
        ObjectNode result = Json.object();
        if (outcome.exit() == ABORTED && failed.find()) {
            ObjectNode violation = result.put("outcome", "violation").putObject("violation");
            ObjectNode values = Place.of(failed.group(2), Integer.parseInt(failed.group(3)))
                    .into(violation
                            .put("kind", failed.group(4).toLowerCase(Locale.ROOT))
                            .put("function", failed.group(1)))
                    .put("predicate", CText.oneLine(failed.group(5)))
                    .putObject("values");
            VALUE.matcher(Objects.toString(failed.group(6), ""))
                    .results()
                    .forEach(value -> values.put(value.group(1), value.group(2)));
        } else if (!outcome.cut().isEmpty()) {
            result.put("outcome", "stopped").put("note", outcome.cut());
        } else {
            result.put("outcome", outcome.exit() > 128 ? "crashed" : "clean")
                    .put("note", "no check failed on this one run, which proves nothing");
        }
        return result.put("exit_status", outcome.exit())
                .put("stdout", Wording.shorten(outcome.out(), MOST_OUTPUT))
                .put("stderr", Wording.shorten(outcome.err(), MOST_OUTPUT));
    }
}
