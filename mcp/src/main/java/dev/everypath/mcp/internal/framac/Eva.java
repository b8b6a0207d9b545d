package dev.everypath.mcp.internal.framac;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.mcp.internal.json.Json;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Has EVA look for runtime errors, and tells the values that it found. */
final class Eva implements AutoCloseable {
    static final int MOST_PRECISION = 11;
    private static final String STATE = "eva.sav";
    private static final long MILLIS = 600_000;
    private static final int MOST_VALUES = 12;

    private final Project project;
    private final FramaC framaC;

    /**
     * How it is to run.
     *
     * @param isRequired whether it is a gap that a program has no {@code main}
     * @param precision -1 for EVA's default, as is the slevel
     */
    record Options(boolean isRequired, int precision, int slevel) {
        static final Options USUAL = new Options(false, -1, -1);
    }

    /** The values that an lvalue can have around a statement; the later one is empty where it has no meaning. */
    record Values(String before, String after) {}

    /** Something that may go wrong, with the values at its statement. */
    record Alarm(Property property, Map<String, Values> values) {
        ObjectNode json() {
            ObjectNode entry = property.json();
            ObjectNode before = entry.putObject("values");
            values.forEach((lvalue, value) -> before.put(lvalue, value.before()));
            return entry;
        }
    }

    /** The failure says why it did not run to its end, and is empty if it did. */
    record Result(List<Alarm> alarms, List<Message> messages, String failure) {}

    Eva(Job job, Project project) {
        this.project = project;
        framaC = new FramaC(job, project);
    }

    /** Without a {@code main}, one function is analysed for any arguments that its contract allows. */
    static Optional<String> entry(Project project, List<String> functions, Options options) {
        return project.defines(Project.MAIN)
                ? Optional.of(Project.MAIN)
                : options.isRequired() && functions.size() == 1 ? Optional.of(functions.get(0)) : Optional.empty();
    }

    Result alarms(String entry, Options options, List<String> functions) {
        FramaC.Reply run = analyse(entry, options);
        FramaC.Reply statuses = run.failure().isEmpty() ? ask(List.of(FramaC.statuses())) : run;
        if (!statuses.failure().isEmpty()) {
            return new Result(List.of(), run.messages(), statuses.failure());
        }
        List<Property> alarms = project.propertiesIn(statuses.rows(0)).stream()
                .filter(property -> functions.contains(property.function()) && isAlarm(property))
                .toList();
        Map<Integer, Map<String, Values>> values =
                valuesAt(alarms.stream().map(Property::statement).toList());
        return new Result(
                alarms.stream()
                        .map(alarm -> new Alarm(alarm, values.getOrDefault(alarm.statement(), Map.of())))
                        .toList(),
                run.messages().stream()
                        .filter(message -> !message.category().equals("alarm"))
                        .toList(),
                "");
    }

    FramaC.Reply analyse(String entry, Options options) {
        List<String> arguments =
                new ArrayList<>(List.of("-eva", "-eva-no-print", "-eva-no-show-progress", "-save", STATE));
        if (!entry.equals(Project.MAIN)) {
            arguments.addAll(List.of("-lib-entry", "-main=" + entry));
        }
        if (options.precision() >= 0) {
            arguments.add("-eva-precision=" + options.precision());
        }
        if (options.slevel() >= 0) {
            arguments.add("-eva-slevel=" + options.slevel());
        }
        return framaC.ask("looking for runtime errors", MILLIS, FramaC.AST, arguments, List.of());
    }

    /** After an analysis, those of the lvalues in each statement. */
    Map<Integer, Map<String, Values>> valuesAt(List<Integer> statements) {
        List<ObjectNode> requests = statements.stream()
                .flatMap(id -> project.functionWith(id).stream())
                .map(CFunction::name)
                .distinct()
                .map(FramaC::listing)
                .collect(Collectors.toCollection(ArrayList::new));
        if (requests.isEmpty()) {
            return Map.of();
        }
        // A marker exists once it has been printed. The same requests give the same markers in the next process.
        Map<Integer, Collection<Marked>> lvalues = new LinkedHashMap<>();
        for (JsonNode listing : ask(requests).answers()) {
            for (Marked code : Marked.of(listing).all('k')) {
                if (statements.contains(code.number())) {
                    lvalues.put(code.number(), lvalues(code));
                }
            }
        }
        int listings = requests.size();
        lvalues.values().stream()
                .flatMap(Collection::stream)
                .forEach(lvalue -> requests.add(
                        FramaC.request("plugins.eva.values.getValues", Map.of("target", lvalue.marker()))));
        Iterator<JsonNode> answers =
                ask(requests).answers().stream().skip(listings).iterator();
        Map<Integer, Map<String, Values>> values = new HashMap<>();
        lvalues.forEach((statement, parts) -> {
            for (Marked lvalue : parts) {
                JsonNode answer = answers.hasNext() ? answers.next() : Json.object();
                if (answer.has("vBefore")) {
                    values.computeIfAbsent(statement, first -> new LinkedHashMap<>())
                            .put(
                                    CText.oneLine(lvalue.text()),
                                    new Values(text(answer, "vBefore"), text(answer, "vAfter")));
                }
            }
        });
        return values;
    }

    private Collection<Marked> lvalues(Marked statement) {
        Map<String, Marked> byText = new LinkedHashMap<>();
        for (Marked lvalue : statement.operands()) {
            boolean isCallee = project.functions().stream()
                    .anyMatch(function -> function.name().equals(lvalue.text()));

            if (!isCallee && byText.size() < MOST_VALUES) {
                byText.putIfAbsent(lvalue.text(), lvalue);
            }
        }
        return byText.values();
    }

    /** Whether the user's annotations hold is WP's question, unless EVA finds one false. */
    private static boolean isAlarm(Property property) {
        return property.kind().equals(Property.RUNTIME_ERROR)
                ? !property.status().startsWith("valid")
                : property.isDisproved() && property.isGoal();
    }

    private static String text(JsonNode answer, String when) {
        return CText.oneLine(answer.path(when).path("value").asText());
    }

    private FramaC.Reply ask(List<ObjectNode> requests) {
        return framaC.ask("reading EVA's results", Toolchain.QUICK_MILLIS, STATE, List.of(), requests);
    }

    @Override
    public void close() {
        framaC.close();
    }
}
