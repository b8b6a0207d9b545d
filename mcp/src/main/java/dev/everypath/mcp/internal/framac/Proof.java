package dev.everypath.mcp.internal.framac;

import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.report.Version;
import dev.everypath.mcp.internal.evidence.Claim;
import dev.everypath.mcp.internal.evidence.Findings;
import dev.everypath.mcp.internal.evidence.Gap;
import dev.everypath.mcp.internal.json.Json;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The analyses of some functions, and what they are worth. A part that did not run is null. */
record Proof(Project project, Request request, Wp.@Nullable Result wp, Eva.@Nullable Result eva, Findings findings) {
    static final String FUNCTIONS = "functions";

    /** The predicate says which functions have stored evidence for their present contracts. */
    static Proof of(Job job, Project project, Request request, Predicate<String> isConcluded) {
        List<String> functions = request.functions();
        List<Gap> gaps = new ArrayList<>(request.known());
        Map<String, String> settings = new TreeMap<>();
        Wp.Result proved = null;
        if (functions.isEmpty()) {
            gaps.add(CGap.NO_GOALS.gap("no function has a body"));
        } else if (request.wp() != null) {
            WpOptions options = request.wp().on(project.tools());
            settings.putAll(options.settings());
            try (Wp wp = new Wp(job, project, options)) {
                proved = wp.prove(functions);
            }
            gaps.addAll(ofWp(project, request, options, proved));
        }
        Eva.Result found = request.eva() == null ? null : eva(job, project, functions, request.eva(), settings);
        if (found != null) {
            gaps.addAll(ofEva(found));
        }
        BlindSpots blindSpots = new BlindSpots(project);
        gaps.addAll(blindSpots.of(
                functions, proved == null || !proved.failure().isEmpty() ? List.of() : proved.messages()));
        gaps.addAll(project.staleness(job.mayRead())
                .map(how -> List.of(CGap.SOURCE_CHANGED.gap(how + " since it was loaded")))
                .orElseGet(() -> blindSpots.ofTheFiles(functions)));
        if (proved != null && proved.failure().isEmpty()) {
            List<Gap> counting =
                    gaps.stream().filter(gap -> !request.accepts(gap)).toList();
            gaps.addAll(new GoalGaps(project, functions, proved).ofCalls(counting, isConcluded));
        }
        return new Proof(
                project,
                request,
                proved,
                found,
                findings(project, functions, settings, proved == null ? List.of() : proved.goals(), gaps));
    }

    /** What a conclusion rests on before anything has been proved. */
    static Findings none(Project project, String function) {
        return findings(
                project,
                List.of(function),
                new TreeMap<>(),
                List.of(),
                List.of(CGap.WP_NOT_RUN.gap("no receipt was given")));
    }

    List<Property> goals() {
        return wp == null ? List.of() : wp.goals();
    }

    List<Eva.Alarm> alarms() {
        return eva == null ? List.of() : eva.alarms();
    }

    List<Message> messages() {
        return Stream.of(
                        project.messages(),
                        wp == null ? List.<Message>of() : wp.messages(),
                        eva == null ? List.<Message>of() : eva.messages())
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    /** What even a proof without a gap does not say. */
    List<String> limits() {
        List<String> limits = new ArrayList<>();
        List<String> endless =
                request.functions().stream().filter(this::mayNotEnd).toList();
        if (!endless.isEmpty()) {
            limits.add("it is not shown that " + Spelling.list(endless)
                    + " will return: a loop has no variant, or there is a goto or recursion");
        }
        List<String> recursive = Logic.of(project).recursive();
        if (!recursive.isEmpty()) {
            limits.add("the definition of " + Spelling.list(recursive) + " is taken to be consistent");
        }
        limits.add(
                eva == null || !eva.failure().isEmpty()
                        ? "reads of uninitialised memory are not looked for"
                        : "reads of uninitialised memory are looked for only in what EVA reaches");
        if (request.functions().stream()
                .anyMatch(name -> project.function(name).signature().contains("*"))) {
            limits.add("it is assumed that no argument points into an object of another type, even as a char pointer");
        }
        limits.add(
                "Frama-C has no guard against INT_MIN % -1, forming or comparing pointers beyond one array, writing to a const object, or breaking 'restrict'");
        return limits;
    }

    private boolean mayNotEnd(String name) {
        CFunction function = project.function(name);
        long variants = project.propertiesOf(name).stream()
                .filter(one -> one.kind().equals("loop_variant"))
                .count();
        return variants < function.loops().size()
                || project.reachedFrom(name).contains(name)
                || function.statements().stream()
                        .anyMatch(one -> one.head().startsWith("goto ")
                                && !one.head().matches("goto (return_label|__Cont|_L)\\w*;"));
    }

    private static List<Gap> ofWp(Project project, Request request, WpOptions options, Wp.Result result) {
        if (!result.failure().isEmpty()) {
            return List.of(CGap.WP_NOT_RUN.gap(result.failure()));
        }
        List<Gap> gaps = new ArrayList<>(new GoalGaps(project, request.functions(), result).all());
        if (!options.filter().isEmpty()) {
            gaps.add(CGap.GOAL_FILTER.gap("only '" + options.filter() + "' was tried"));
        }
        if (!options.guards()) {
            gaps.add(CGap.RTE_DISABLED.gap("runtime errors were not looked for"));
        }
        if (!options.unsoundParts().isEmpty()) {
            gaps.add(CGap.UNPROVED_ASSUMPTION.gap(
                    "the memory model assumes what nothing checks: " + Spelling.list(options.unsoundParts())));
        }
        if (request.profile() != null) {
            request.profile()
                    .shortfall(ownGoals(result.goals()))
                    .ifPresent(how -> gaps.add(CGap.BELOW_GOAL_FLOOR.gap(how)));
        }
        return gaps;
    }

    private static Eva.@Nullable Result eva(
            Job job, Project project, List<String> functions, Eva.Options options, Map<String, String> settings) {
        Optional<String> entry = Eva.entry(project, functions, options);
        if (entry.isEmpty()) {
            return options.isRequired()
                    ? new Eva.Result(List.of(), List.of(), "there is no main; name a function to start from")
                    : null;
        }
        settings.put(
                "eva", "from " + entry.get() + ", precision " + options.precision() + ", slevel " + options.slevel());
        try (Eva eva = new Eva(job, project)) {
            return eva.alarms(entry.get(), options, functions);
        }
    }

    private static List<Gap> ofEva(Eva.Result result) {
        if (!result.failure().isEmpty()) {
            return List.of(CGap.EVA_NOT_RUN.gap(result.failure()));
        }
        return result.alarms().stream()
                .map(Eva.Alarm::property)
                .flatMap(alarm -> Stream.of(CGap.ALARM_NOT_VALID, CGap.PROPERTY_DISPROVED)
                        .filter(kind -> kind == CGap.PROPERTY_DISPROVED
                                ? alarm.isDisproved()
                                : alarm.kind().equals(Property.RUNTIME_ERROR))
                        .map(kind -> kind.in(alarm.function(), alarm.place().prefix() + alarm.text())))
                .toList();
    }

    private static Findings findings(
            Project project,
            List<String> functions,
            Map<String, String> settings,
            List<Property> goals,
            List<Gap> gaps) {
        settings.put(Findings.ENVIRONMENT, project.tools().environment());
        settings.put(FUNCTIONS, functions.stream().sorted().collect(Collectors.joining(",")));
        settings.put("ast", Json.sha256(project.printed()));
        if (!project.copy().injected().isEmpty()) {
            settings.put(
                    "injected",
                    project.copy().injected().stream().map(Annotation::toString).collect(Collectors.joining("\n")));
        }
        Contracts contracts = new Contracts(project);
        List<Claim> claims = new ArrayList<>();
        for (String name : functions) {
            List<Property> own =
                    goals.stream().filter(goal -> goal.function().equals(name)).toList();
            boolean holds = !own.isEmpty() && own.stream().allMatch(Property::isValid);
            claims.add(claim(name, Claim.FUNCTION, "", holds ? "proved" : "unproved", holds, contracts.terms(name)));
        }
        goals.forEach(goal ->
                claims.add(claim(goal.id(), Claim.GOAL, goal.function(), goal.status(), goal.isValid(), Map.of())));
        return new Findings(
                Version.current(),
                project.subject(),
                contracts.assumptions(),
                settings,
                ownGoals(goals),
                claims,
                gaps.stream()
                        .distinct()
                        .sorted(Comparator.comparingInt(Proof::gravity))
                        .toList());
    }

    private static Claim claim(
            String id, String kind, String text, String status, boolean holds, Map<String, String> terms) {
        return new Claim(id, kind, text, true, "", status, holds ? Claim.PROOF : "none", terms);
    }

    /** Lemmas are no goals of the functions. */
    private static long ownGoals(List<Property> goals) {
        return goals.stream().filter(goal -> !goal.function().isEmpty()).count();
    }

    static int gravity(Gap gap) {
        return CGap.of(gap.code()) instanceof CGap kind ? List.of(CGap.values()).indexOf(kind) : Integer.MAX_VALUE;
    }
}
