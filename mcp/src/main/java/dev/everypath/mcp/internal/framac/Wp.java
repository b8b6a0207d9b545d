package dev.everypath.mcp.internal.framac;

import dev.everypath.mcp.internal.evidence.Gap;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Has WP prove some functions of a project. */
final class Wp implements AutoCloseable {
    private static final long LEAST_MILLIS = 600_000;
    private static final long TIMEOUTS_IN_A_RUN = 100;
    private static final Pattern HYPOTHESES = Pattern.compile("Memory model hypotheses .*?/\\*@(.*)\\*/(.*)");
    private static final Pattern BETWEEN_GOALS = Pattern.compile("(?m)^-{20,}$|^(?=Goal )");

    private final Job job;
    private final Project project;
    private final WpOptions options;
    private final FramaC framaC;
    private List<String> aliased = List.of();

    /**
     * What it found.
     *
     * @param goals those of the functions, and the lemmas
     * @param gaps the functions that it refused, and what the smoke tests found
     * @param timedOut whether a prover said that it ran out of time
     * @param flipped the ids of those that only a second try proved
     * @param failure why there are no goals; empty if it ran
     */
    record Result(
            List<Property> goals,
            List<Gap> gaps,
            List<Message> messages,
            boolean timedOut,
            List<String> flipped,
            String failure) {
        static Result failed(String why, List<Message> messages) {
            return new Result(List.of(), List.of(), messages, false, List.of(), why);
        }
    }

    Wp(Job job, Project project, WpOptions options) {
        this.job = job;
        this.project = project;
        this.options = options;
        framaC = new FramaC(job, project);
    }

    /** WP gives up the whole run for one function that it cannot take, such as one that loops by {@code goto}. */
    Result prove(List<String> functions) {
        FramaC.Reply plan = plan(functions, false);
        List<Gap> refusals = new ArrayList<>();
        List<String> taken = new ArrayList<>(functions);
        if (!plan.failure().isEmpty()) {
            for (String name : functions) {
                String failure = plan(List.of(name), false).failure();
                if (!failure.isEmpty()) {
                    taken.remove(name);
                    refusals.add(CGap.WP_NOT_RUN.in(name, failure));
                }
            }
            if (taken.isEmpty()) {
                return Result.failed(plan.failure(), plan.messages());
            }
            plan = plan(taken, false);
        }
        aliased = takenForSeparate(plan.messages());
        return prove(taken, refusals);
    }

    private Result prove(List<String> functions, List<Gap> refusals) {
        FramaC.Reply reply = attempt(functions, options.seconds());
        if (!reply.failure().isEmpty()) {
            return Result.failed(reply.failure(), reply.messages());
        }
        List<Property> goals = goals(reply, functions);
        List<String> flipped = new ArrayList<>();
        if (options.retries() && !goals.stream().allMatch(Property::isValid)) {
            goals.stream().filter(goal -> !goal.isValid()).forEach(goal -> flipped.add(goal.id()));
            reply = attempt(functions, 2 * options.seconds());
            if (!reply.failure().isEmpty()) {
                return Result.failed(reply.failure(), reply.messages());
            }
            goals = goals(reply, functions);
            flipped.retainAll(
                    goals.stream().filter(Property::isValid).map(Property::id).toList());
        }
        boolean timedOut = reply.out().contains(": Timeout") || reply.out().contains(": Stepout");
        return new Result(
                goals,
                Stream.concat(refusals.stream(), smoke(functions, goals).stream())
                        .toList(),
                reply.messages(),
                timedOut,
                flipped,
                "");
    }

    /** The text of what the provers are asked, without what is trivial. */
    List<String> sequents(String function) {
        aliased = takenForSeparate(plan(List.of(function), false).messages());
        return BETWEEN_GOALS
                .splitAsStream(plan(List.of(function), true).required().out())
                .map(String::strip)
                .filter(part -> part.startsWith("Goal ") && !part.endsWith("Prove: true."))
                .toList();
    }

    /** Makes the goals, and starts no prover. */
    private FramaC.Reply plan(List<String> functions, boolean prints) {
        List<String> arguments = arguments(functions, List.of("none"), options.seconds(), options.guards());
        arguments.add(prints ? "-wp-print" : "-wp-no-print");
        return framaC.ask("making goals", LEAST_MILLIS, FramaC.AST, arguments, List.of());
    }

    /**
     * WP assumes that no pointer leads to a global whose address a function does not take, and checks that at no call. Those
     * are therefore put on the heap, where the contract must keep them apart.
     */
    private static List<String> takenForSeparate(List<Message> messages) {
        Set<String> names = new TreeSet<>();
        for (Message message : messages) {
            Matcher parts = HYPOTHESES.matcher(message.text());
            if (parts.matches()) {
                Set<String> named = CText.variables(parts.group(1));
                named.removeAll(CText.words(parts.group(2)));
                names.addAll(named);
            }
        }
        return List.copyOf(names);
    }

    private FramaC.Reply attempt(List<String> functions, int seconds) {
        List<String> arguments = arguments(functions, options.provers(), seconds, options.guards());
        if (!options.filter().isEmpty()) {
            arguments.add("-wp-prop=" + options.filter());
        } else if (project.properties().stream()
                .anyMatch(property -> property.function().isEmpty() && property.isGoal())) {
            arguments.addAll(List.of("-then", "-wp-fct=-@all", "-wp-prop=@lemma"));
        }
        return ask("proving", seconds, arguments);
    }

    private List<Property> goals(FramaC.Reply reply, List<String> functions) {
        Set<String> wanted = new HashSet<>(functions);
        return project.propertiesIn(reply.rows(0)).stream()
                .filter(property ->
                        property.isGoal() && (property.function().isEmpty() || wanted.contains(property.function())))
                .toList();
    }

    /** It takes a prover's whole time to pass a test, so only functions that would count as proved have any. */
    private List<Gap> smoke(List<String> functions, List<Property> goals) {
        Set<String> open = goals.stream()
                .filter(goal -> !goal.isValid())
                .map(Property::function)
                .collect(Collectors.toSet());
        List<String> proved =
                functions.stream().filter(name -> !open.contains(name)).toList();
        if (!options.smokes()) {
            return List.of(CGap.SMOKE_NOT_RUN.gap("smoke tests were turned off"));
        } else if (proved.isEmpty()) {
            return List.of();
        }
        Smoke smoke = new Smoke(project, proved);
        try {
            new Parser(job, project.tools()).parse(framaC, smoke.probed());
        } catch (NotLoaded failure) {
            // Not every signature can be written again. The other tests still run.
            framaC.scratch().write(FramaC.AST, project.ast());
        }
        List<String> arguments = arguments(proved, options.provers(), 1, false);
        arguments.addAll(List.of("-wp-smoke-tests", "-wp-smoke-timeout=1"));
        return smoke.gaps(ask("looking for contradictions", 1, arguments));
    }

    private FramaC.Reply ask(String what, int seconds, List<String> arguments) {
        long millis = Math.max(LEAST_MILLIS, TIMEOUTS_IN_A_RUN * 1000 * seconds);
        return framaC.ask(what, millis, FramaC.AST, arguments, List.of(FramaC.statuses()));
    }

    private List<String> arguments(List<String> functions, List<String> provers, int seconds, boolean guards) {
        List<String> arguments = new ArrayList<>(List.of(
                "-wp",
                guards ? "-wp-rte" : "-wp-no-rte",
                "-wp-fct=" + String.join(",", functions),
                "-wp-model=" + options.model(),
                "-wp-prover=" + String.join(",", provers),
                "-wp-timeout=" + seconds,
                "-wp-par=" + job.workers(),
                "-wp-cache=none"));
        if (!aliased.isEmpty()) {
            arguments.add("-wp-alias-vars=" + String.join(",", aliased));
        }
        return arguments;
    }

    @Override
    public void close() {
        framaC.close();
    }
}
