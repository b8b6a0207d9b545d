package dev.everypath.mcp.internal.framac;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.frontends.internal.source.Source;
import dev.everypath.mcp.internal.evidence.SourceFile;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.session.ToolError;
import dev.everypath.mcp.internal.tools.ToolCall;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code context}. */
record ContextTool(Workspace workspace) {
    private static final Pattern MARKER = Pattern.compile("#s(\\d{1,9})(?::(.+))?");
    private static final Pattern WORD = Pattern.compile("[A-Za-z_]\\w*");
    private static final Pattern BUILT_IN =
            Pattern.compile("\\b(char|short|int|long|unsigned|signed|float|double|void|const)\\b");

    ObjectNode run(ToolCall call) {
        Workspace.Copy copy = workspace.named(call);
        Project project = copy.project();
        Supplier<CFunction> function = () -> {
            String name = Workspace.function(call, copy);
            if (name.isEmpty()) {
                throw new ToolError("name the 'function'");
            }
            return project.function(name);
        };
        ObjectNode result = Json.object();
        for (String want : CTools.wants(call)) {
            result.set(
                    want,
                    switch (want) {
                        case "function_ast" -> ast(function.get());
                        case "contract_context" -> contracts(project, function.get());
                        case "current_annotations" ->
                            annotations(
                                    project,
                                    Workspace.function(call, copy).isEmpty()
                                            ? project.properties()
                                            : project.propertiesOf(
                                                    function.get().name()));
                        case "rte_obligations" ->
                            obligations(
                                    call,
                                    project,
                                    project.defined(function.get().name()));
                        case "messages" ->
                            Json.tree((copy.last() == null
                                            ? project.messages()
                                            : copy.last().messages())
                                    .stream().map(Message::json).toList());
                        case "callgraph" ->
                            Json.tree(project.functions().stream()
                                    .filter(CFunction::isDefined)
                                    .map(one -> Json.object()
                                            .put("function", one.name())
                                            .set("callees", Json.tree(one.callees())))
                                    .toList());
                        case "source" -> source(call, project);
                        case "eva_value" -> evaValue(call, copy);
                        default -> markerAt(call, project);
                    });
        }
        return result;
    }

    static JsonNode annotations(Project project, List<Property> properties) {
        return Json.tree(properties.stream()
                .map(property -> property.json()
                        .put("acsl", property.text())
                        .put("origin", project.isInjected(property) ? "injected" : "source")
                        .without(List.of("id", "status", "predicate")))
                .toList());
    }

    /** One entry for each lvalue of those statements that EVA reaches. */
    static ArrayNode values(Job job, Project project, Eva.Options options, String function, List<Integer> statements) {
        ArrayNode entries = Json.object().arrayNode();
        try (Eva eva = new Eva(job, project)) {
            eva.analyse(project.defines(Project.MAIN) ? Project.MAIN : function, options)
                    .required();
            new TreeMap<>(eva.valuesAt(statements))
                    .forEach((statement, values) -> values.forEach((lvalue, value) -> entries.addObject()
                            .put("stmt_id", statement)
                            .put("lvalue", lvalue)
                            .put("vBefore", value.before())
                            .put("vAfter", value.after())));
        }
        return entries;
    }

    /** Line by line, so that a reply that must be cut loses whole lines and says how many. */
    private static ObjectNode ast(CFunction function) {
        ObjectNode ast = function.place().into(Json.object().put("signature", function.signature()));
        ast.set(
                "loops",
                Json.tree(
                        function.loops().stream().map(CFunction.Statement::json).toList()));
        ast.set(
                "statements",
                Json.tree(function.statements().stream()
                        .map(CFunction.Statement::json)
                        .toList()));
        return ast.set(
                "code",
                Json.tree(function.listing().textWithIds().strip().lines().toList()));
    }

    private static ObjectNode contracts(Project project, CFunction function) {
        Function<String, ObjectNode> contract = name -> Json.object()
                .put("function", name)
                .put("defined", project.defines(name))
                .set(
                        "clauses",
                        Json.tree(project.propertiesOf(name).stream()
                                .filter(Property::isInContract)
                                .map(Property::text)
                                .toList()));
        ObjectNode result = contract.apply(function.name()).put("text", function.heading());
        result.set(
                "callers",
                Json.tree(project.callersOf(function.name()).stream()
                        .map(contract)
                        .toList()));
        return result.set(
                "callees", Json.tree(function.callees().stream().map(contract).toList()));
    }

    /** A guard on nothing but unchanging formals is drafted as a precondition, which may be stronger than it needs to be. */
    private JsonNode obligations(ToolCall call, Project project, CFunction function) {
        Set<String> constant = new Frames(project, function).constantFormals();
        try (FramaC framaC = new FramaC(workspace.job(call), project)) {
            FramaC.Reply reply = framaC.ask(
                            "making guards",
                            Toolchain.QUICK_MILLIS,
                            FramaC.AST,
                            List.of("-rte", "-rte-select=" + function.name()),
                            List.of(FramaC.statuses()))
                    .required();
            return Json.tree(project.propertiesIn(reply.rows(0)).stream()
                    .filter(guard -> guard.kind().equals(Property.RUNTIME_ERROR)
                            && guard.function().equals(function.name()))
                    .map(guard -> {
                        ObjectNode entry = guard.json().without("status");
                        return constant.containsAll(CText.variables(
                                        BUILT_IN.matcher(guard.predicate()).replaceAll("")))
                                ? entry.put("draft_requires", "requires " + guard.predicate() + ";")
                                : entry;
                    })
                    .toList());
        }
    }

    private static ObjectNode source(ToolCall call, Project project) {
        String name = call.get("output").asText("annotated.c");
        if (!name.matches("\\w[\\w.-]{0,99}")) {
            throw new ToolError("'output' is the name of a file, without a folder; it is written in the session's");
        }
        ObjectNode result = Json.object().put("path", call.store("output/" + name, project.printed()));
        return call.has("output")
                ? result
                : result.set("code", Json.tree(project.printed().strip().lines().toList()));
    }

    private JsonNode evaValue(ToolCall call, Workspace.Copy copy) {
        Project project = copy.project();
        Matcher marker = MARKER.matcher(
                call.has("marker")
                        ? call.text("marker")
                        : markerAt(call, project).path("marker").asText());
        CFunction function = (marker.matches()
                        ? project.functionWith(Integer.parseInt(marker.group(1)))
                        : Optional.<CFunction>empty())
                .orElseThrow(
                        () -> new ToolError(
                                "'eva_value' needs the 'marker' of a statement, as in #s9, or the 'file' and the 'line' of one"));
        Proof last = copy.last();
        Eva.Options options =
                Objects.requireNonNullElse(last == null ? null : last.request().eva(), Eva.Options.USUAL);
        ArrayNode values = values(
                workspace.job(call), project, options, function.name(), List.of(Integer.parseInt(marker.group(1))));
        return Json.tree(Json.elements(values).stream()
                .filter(value -> marker.group(2) == null
                        || marker.group(2).equals(value.path("lvalue").asText()))
                .toList());
    }

    private static ObjectNode markerAt(ToolCall call, Project project) {
        if (!call.has("file") || !call.has("line")) {
            throw new ToolError("give a 'file' and a 'line'");
        }
        List<String> files =
                project.subject().sources().stream().map(SourceFile::path).toList();
        String typed =
                Source.pathOf(call.text("file")).toAbsolutePath().normalize().toString();
        Optional<String> file = files.stream()
                .filter(known -> Path.of(known).toAbsolutePath().toString().equals(typed)
                        || Source.fileName(known).equals(call.text("file")))
                .findFirst();
        if (file.isEmpty()) {
            return Json.object().putNull("marker").set("unknown_file", Json.tree(files));
        }
        Place place = new Place(file.get(), call.get("line").asInt());
        Optional<CFunction> function = project.functionAt(place);
        if (function.isEmpty()) {
            return Json.object().putNull("marker").put("function_error", "no one function has this line");
        }
        ObjectNode result = Json.object().put("function", function.get().name());
        String word = wordAt(Parser.line(place), call.get("column").asInt(0));
        List<CFunction.Statement> here = function.get().statements().stream()
                .filter(statement -> statement.place().equals(place))
                .toList();
        for (CFunction.Statement statement : here) {
            if (statement.code().direct('l').stream()
                    .anyMatch(lvalue -> lvalue.text().equals(word))) {
                return result.put("marker", "#s" + statement.id() + ":" + word).put("marker_kind", "lvalue");
            }
        }
        return here.isEmpty()
                ? result.putNull("marker").put("marker_kind", "none")
                : result.put("marker", "#s" + here.get(0).id())
                        .put("marker_kind", "statement")
                        .put("stmt_id", here.get(0).id());
    }

    private static String wordAt(String line, int column) {
        return WORD.matcher(line)
                .results()
                .filter(word -> word.start() < column && column <= word.end())
                .map(word -> word.group())
                .findFirst()
                .orElse("");
    }
}
