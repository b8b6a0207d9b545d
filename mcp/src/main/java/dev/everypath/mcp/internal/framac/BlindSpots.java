package dev.everypath.mcp.internal.framac;

import dev.everypath.mcp.internal.evidence.Gap;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What is in a program that Frama-C would prove things of without understanding it. */
record BlindSpots(Project project) {
    private static final Pattern UNION = Pattern.compile("(?ms)^union\\b[^;{]*\\{(.*?)^}");
    private static final Pattern BIT_FIELD = Pattern.compile("(?m)^ +\\w[\\w ]* (\\w+) : \\d+\\b");
    private static final Pattern MEMBER = Pattern.compile("(?:\\.|->)([A-Za-z_]\\w*)");
    private static final Pattern ATTRIBUTES = Pattern.compile("__attribute__\\(\\(([^;{]*?)\\)\\)");
    private static final Pattern ATTRIBUTE = Pattern.compile("\\b__(\\w+?)__\\b");
    private static final Pattern MOVES_LINES =
            Pattern.compile("(?m)^\\s*(#|%:)\\s*(line\\b|\\d)|(?i:fc_stdlib|fc_builtin)");
    private static final Set<String> HARMLESS_ATTRIBUTES = Set.of(
            "aligned",
            "always_inline",
            "cold",
            "const",
            "deprecated",
            "format",
            "hot",
            "leaf",
            "malloc",
            "noinline",
            "nonnull",
            "noreturn",
            "nothrow",
            "packed",
            "pure",
            "section",
            "unused",
            "used",
            "visibility",
            "warn_unused_result");

    /** Each of these is harmless, or has a gap of its own. */
    private static final Pattern HARMLESS_WARNING = Pattern.compile(String.join(
            "|",
            "found two contracts .*",
            "Floating-point constant .* is not represented exactly.*",
            "Neither code nor specification for function .*",
            "No code nor (ex|im)plicit assigns clause for function .*",
            "No 'assigns.*' specification for .*",
            "Missing assigns clause \\(assigns 'everything' instead\\)",
            "No 'decreases' clause on recursive function .*",
            "Missing RTE guards",
            "No goal generated"));

    List<Gap> of(List<String> functions, List<Message> ofWp) {
        List<Gap> gaps = new ArrayList<>();
        project.messages()
                .forEach(message -> warning(CGap.AST_UNCLASSIFIED_WARNING, message, functions)
                        .ifPresent(gaps::add));
        ofWp.forEach(
                message -> warning(CGap.WP_BACKEND_ANOMALY, message, functions).ifPresent(gaps::add));
        if (functions.contains(Project.MAIN) && !project.callersOf(Project.MAIN).isEmpty()) {
            gaps.add(CGap.UNPROVED_ASSUMPTION.in(
                    Project.MAIN, "main is called, and WP assumes that it starts with the initial values"));
        }
        Set<String> ofUnions = new HashSet<>();
        UNION.matcher(project.printed()).results().forEach(union -> ofUnions.addAll(CText.words(union.group(1))));
        Set<String> bitFields = BIT_FIELD
                .matcher(project.printed())
                .results()
                .map(field -> field.group(1))
                .collect(Collectors.toSet());
        for (String name : functions) {
            CFunction function = project.function(name);

            function.statements().stream()
                    .filter(statement -> statement.head().startsWith("__asm__"))
                    .forEach(statement -> gaps.add(
                            CGap.AST_ASM_CLOBBER.in(name, statement.place().prefix() + "inline assembly")));
            member(function, ofUnions)
                    .ifPresent(member -> gaps.add(CGap.UNION_ACCESS.in(
                            name, name + " uses '" + member + "', and a union has a member of that name")));
            member(function, bitFields)
                    .ifPresent(member -> gaps.add(CGap.BIT_FIELD.in(
                            name, name + " uses '" + member + "', and there is a bit-field of that name")));
        }
        ATTRIBUTES
                .matcher(CText.masked(project.printed()))
                .results()
                .flatMap(list -> ATTRIBUTE.matcher(list.group(1)).results())
                .map(attribute -> attribute.group(1))
                .filter(name -> !HARMLESS_ATTRIBUTES.contains(name))
                .distinct()
                .forEach(name -> gaps.add(CGap.AST_UNKNOWN_ATTRIBUTE.gap("the attribute '" + name + "'")));
        return gaps;
    }

    /** These read the files, which must be as they were loaded. */
    List<Gap> ofTheFiles(List<String> functions) {
        List<Gap> gaps = new ArrayList<>(ofMovedLines());
        for (String name : functions) {
            new EvaluationOrder(project, project.function(name))
                    .doubtful()
                    .forEach(place -> gaps.add(CGap.EVALUATION_ORDER.in(
                            name, place.prefix() + "a call with side effects has another operand beside it")));
        }
        return gaps;
    }

    private static Optional<String> member(CFunction function, Set<String> among) {
        return MEMBER.matcher(function.listing().text())
                .results()
                .map(member -> member.group(1))
                .filter(among::contains)
                .findFirst();
    }

    /** Code is told from the library's by its place, so a file must not lie about that. */
    private List<Gap> ofMovedLines() {
        return project.subject().sources().stream()
                .filter(source -> MOVES_LINES
                        .matcher(CText.masked(WorkingCopy.stored(source.path()).replaceAll("\\\\[ \\t]*\\r?\\n", "")))
                        .find())
                .map(source -> CGap.AST_UNCLASSIFIED_WARNING.gap(source.path()
                        + " says that its code is from elsewhere, as with #line, so some may have been left out"))
                .toList();
    }

    private Optional<Gap> warning(CGap kind, Message message, List<String> functions) {
        String function =
                project.functionAt(message.place()).map(CFunction::name).orElse("");
        return HARMLESS_WARNING.matcher(message.text()).matches()
                        || (!function.isEmpty() && !functions.contains(function))
                ? Optional.empty()
                : Optional.of(kind.in(function, message.toString()));
    }
}
