package dev.everypath.mcp.internal.framac;

import dev.everypath.mcp.internal.session.ToolError;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Adds annotations to one function: all of them, or none. */
record Injection(Loader loader, Project project, String function, boolean isSandbox) {
    private static final Pattern JUMP = Pattern.compile("\\b(while|goto)\\b");
    private static final Set<String> PROOF_AIDS = Set.of(
            "lemma", "assigns", "decreases", "loop_invariant", "loop_assigns", "loop_variant", "assert", "check");
    private static final String OWNERSHIP =
            "a weakened promise looks like success, so only a person changes a contract, in the source."
                    + " Try it in a sandbox; if the contract cannot be met, report that and stop";

    /**
     * How it went.
     *
     * @param project with those that could be added
     * @param failures by its index, why each other could not
     */
    record Result(Project project, Map<Integer, NotLoaded> failures) {}

    Result apply(List<Annotation> annotations) {
        CFunction target = project.defined(function);
        if (!project.program().files().contains(target.place().file())) {
            throw new ToolError(function + " is defined in the header "
                    + target.place().file() + ", of which there is no working copy; annotate it there");
        }
        for (int i = 0; i < annotations.size(); i++) {
            Annotation.Kind kind = annotations.get(i).kind();
            if (!isSandbox && (kind == Annotation.Kind.REQUIRES || kind == Annotation.Kind.ENSURES)) {
                throw new ToolError(
                        "annotations[" + i + "]: the main project takes no '" + kind.keyword() + "': " + OWNERSHIP);
            }
        }
        // Clauses may speak of ghost variables.
        List<Integer> order = IntStream.range(0, annotations.size())
                .boxed()
                .sorted(Comparator.comparing(i -> annotations.get(i).kind() != Annotation.Kind.GHOST))
                .toList();
        Placement placement = new Placement(target);
        try {
            return new Result(
                    added(
                            project,
                            placement,
                            order.stream().map(annotations::get).toList()),
                    Map.of());
        } catch (NotLoaded someFail) {
            Map<Integer, NotLoaded> failures = new TreeMap<>();
            Project current = project;
            for (int i : order) {
                try {
                    current = added(current, placement, List.of(annotations.get(i)));
                } catch (NotLoaded failure) {
                    failures.put(i, failure);
                }
            }
            return new Result(current, failures);
        }
    }

    private Project added(Project before, Placement placement, List<Annotation> annotations) {
        WorkingCopy copy = before.copy();
        for (Annotation annotation : annotations) {
            require(annotation.fault().isEmpty(), annotation.fault().orElse(""));
            copy = placement.put(copy, annotation);
        }
        Project after = loader.reload(before, copy);
        requireSameProgram(before, after);
        requireOwnGhosts(before.function(function), after.function(function), annotations);
        requireOnlyAids(before, after);
        return after;
    }

    /** The text of an annotation is not trusted to be what its kind says. What Frama-C has made of it is. */
    private void requireSameProgram(Project before, Project after) {
        require(before.definedNames().equals(after.definedNames()), "it would change which functions there are");
        for (String name : before.definedNames()) {
            CFunction old = before.function(name);
            CFunction annotated = after.function(name);

            require(
                    jumps(old) == jumps(annotated) && old.callees().equals(annotated.callees()),
                    "ghost code cannot loop, jump or call, as nothing would show that it ends");
            require(code(old).equals(code(annotated)), "it would change the code of " + name);
            require(
                    name.equals(function)
                            || CText.oneLine(old.listing().text())
                                    .equals(CText.oneLine(annotated.listing().text())),
                    "that place is in " + name + ", not in " + function);
        }
        require(
                Logic.of(before).equals(Logic.of(after)),
                "definitions belong in the source, as nothing checks that they are consistent");
        require(!before.printed().equals(after.printed()), "it adds nothing");
    }

    /** Ghost code could make an annotation of the source true, by hiding a name in it or by writing to what it reads. */
    private void requireOwnGhosts(CFunction before, CFunction after, List<Annotation> annotations) {
        Set<String> typed =
                CText.words(annotations.stream().map(Annotation::acsl).collect(Collectors.joining(" ")));
        for (String name : after.names().values()) {
            // Frama-C numbers a variable whose name is taken.
            boolean isFresh = !project.isOwn(name)
                    && (typed.contains(name) || (name.matches("g_tmp(_\\d+)?") && !typed.contains("g_tmp")));
            require(
                    isFresh || before.names().containsValue(name),
                    "a ghost variable needs a name that the program does not have, unlike '"
                            + name.replaceFirst("_\\d+$", "") + "'");
        }
        List<String> written = new ArrayList<>(after.listing().written());
        before.listing().written().forEach(written::remove);
        for (String lvalue : written) {
            String variable = lvalue.split("[.\\[]", 2)[0];
            require(
                    after.names().containsValue(variable) && !project.isOwn(variable) && !lvalue.contains("->"),
                    "ghost code can write only to variables that were injected, not to '" + lvalue + "'");
        }
    }

    private void requireOnlyAids(Project before, Project after) {
        Set<String> old = before.properties().stream().map(Property::id).collect(Collectors.toSet());
        Set<String> kept = after.properties().stream().map(Property::id).collect(Collectors.toSet());
        for (Property added : after.properties()) {
            if (!old.contains(added.id())) {
                require(!added.isAssumed(), "nothing would check '" + added.text() + "'");
                require(
                        isSandbox
                                || (PROOF_AIDS.contains(added.kind())
                                        && (added.function().isEmpty()
                                                || added.function().equals(function))),
                        "it would add '" + added.text() + "': " + OWNERSHIP);
            }
        }
        for (Property clause : before.properties()) {
            require(
                    isSandbox || clause.kind().equals("loop_assigns") || kept.contains(clause.id()),
                    "it would replace '" + clause.text() + "': " + OWNERSHIP);
        }
    }

    /** An annotation can bring braces and an empty statement with it, and Frama-C puts comments even into ghost code. */
    private static String code(CFunction function) {
        return CText.masked(function.listing().text().replace("/* sequence */", ""))
                .replaceAll("[\\s{};]+", "");
    }

    private static long jumps(CFunction function) {
        return JUMP.matcher(function.listing().text()).results().count();
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new NotLoaded("other", Place.NONE, otherwise, "");
        }
    }
}
