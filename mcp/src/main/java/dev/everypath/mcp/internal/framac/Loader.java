package dev.everypath.mcp.internal.framac;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.frontends.internal.source.Source;
import dev.everypath.mcp.internal.evidence.SourceFile;
import dev.everypath.mcp.internal.evidence.Subject;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.session.ToolError;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes a project of a working copy, or throws {@link NotLoaded}. */
record Loader(Job job, Toolchain tools) {
    private static final int MOST_TRIES = 4;
    private static final Pattern CALL = Pattern.compile("(?m)^\\s*\"?([^\\s\"]+)\"? -> \"?([^\\s\";]+)");

    Project load(Program program) {
        WorkingCopy copy = WorkingCopy.of(program);
        try (FramaC framaC = new FramaC(job, tools)) {
            // The digests must be of what was parsed, so they are taken before and after. Headers show up only in
            // between.
            List<SourceFile> before = digests(program.files());
            for (int tries = 0; tries < MOST_TRIES; tries++) {
                Parser.Parsed parsed = new Parser(job, tools).parse(framaC, copy);
                List<SourceFile> after = digests(parsed.files());
                if (after.equals(before)) {
                    return read(framaC, copy, program.subject(after), parsed, null);
                }
                before = after;
            }
        }
        throw new NotLoaded("other", Place.NONE, "the sources keep changing while they are read", "");
    }

    /** The same sources, with other annotations. */
    Project reload(Project original, WorkingCopy copy) {
        try (FramaC framaC = new FramaC(job, tools)) {
            Parser.Parsed parsed = new Parser(job, tools).parse(framaC, copy);
            Optional<String> staleness = original.staleness(job.mayRead());
            if (staleness.isPresent()) {
                throw new ToolError(staleness.get() + " since it was loaded; load it again");
            } else if (!digests(parsed.files()).equals(original.subject().sources())) {
                throw new ToolError("the working copy would include other headers than the source does");
            }
            return read(framaC, copy, original.subject(), parsed, original);
        }
    }

    private List<SourceFile> digests(Collection<String> files) {
        return files.stream()
                .map(Path::of)
                .filter(file -> job.mayRead().test(file) && Files.isRegularFile(file))
                .map(SourceFile::of)
                .toList();
    }

    private Project read(
            FramaC framaC, WorkingCopy copy, Subject subject, Parser.Parsed parsed, @Nullable Project original) {
        FramaC.Reply tables = framaC.ask(
                        "reading the program",
                        Toolchain.QUICK_MILLIS,
                        FramaC.AST,
                        List.of("-print", "-ocode", "printed.c", "-cg", "calls.dot", "-cg-no-services"),
                        List.of(FramaC.table("kernel.ast.fetchFunctions"), FramaC.statuses()))
                .required();
        Map<String, CFunction> functions =
                functions(framaC, tables.rows(0), calls(framaC.scratch().takeText("calls.dot")));
        Project.Contents contents = new Project.Contents(
                framaC.scratch().takeText("printed.c"),
                functions,
                Property.in(
                        tables.rows(1),
                        tools,
                        name -> functions.containsKey(name)
                                && functions.get(name).isDefined()),
                parsed.messages());
        return new Project(tools, copy, subject, framaC.scratch().take(FramaC.AST), contents, original);
    }

    private static Map<String, Set<String>> calls(String graph) {
        if (!graph.startsWith("digraph")) {
            throw new ToolError("Frama-C gave no call graph");
        }
        Map<String, Set<String>> calls = new HashMap<>();
        CALL.matcher(graph)
                .results()
                .forEach(call -> calls.computeIfAbsent(call.group(1), first -> new TreeSet<>())
                        .add(call.group(2)));
        return calls;
    }

    private Map<String, CFunction> functions(FramaC framaC, List<JsonNode> rows, Map<String, Set<String>> calls) {
        List<JsonNode> own = rows.stream()
                .filter(row -> !isLibrary(row))
                .sorted(Comparator.comparing((JsonNode row) -> Place.of(row.path("sloc")))
                        .thenComparing(row -> row.path("name").asText()))
                .toList();
        List<ObjectNode> requests = new ArrayList<>();
        own.forEach(row -> requests.add(FramaC.listing(row.path("name").asText())));
        requests.add(FramaC.table("kernel.ast.fetchMarkerInfo"));
        FramaC.Reply listings = framaC.ask(
                        "reading the program", Toolchain.QUICK_MILLIS, FramaC.AST, List.of(), requests)
                .required();
        Map<String, JsonNode> markers = new HashMap<>();
        listings.rows(own.size())
                .forEach(marker -> markers.put(marker.path("key").asText(), marker));
        Map<String, CFunction> functions = new LinkedHashMap<>();
        for (int i = 0; i < own.size(); i++) {
            String name = own.get(i).path("name").asText();
            functions.put(
                    name,
                    function(
                            own.get(i),
                            Marked.of(listings.answers().get(i)),
                            markers,
                            calls.getOrDefault(name, Set.of())));
        }
        for (CFunction caller : List.copyOf(functions.values())) {
            caller.callees()
                    .forEach(name -> functions.putIfAbsent(
                            name,
                            new CFunction(
                                    name, name, Place.NONE, false, Marked.NOTHING, List.of(), Map.of(), Set.of())));
        }
        return functions;
    }

    private boolean isLibrary(JsonNode function) {
        return tools.isLibrary(Source.pathOf(function.at("/sloc/file").asText()));
    }

    private static CFunction function(
            JsonNode row, Marked listing, Map<String, JsonNode> markers, Set<String> callees) {
        Function<Marked, JsonNode> about = part -> markers.getOrDefault(part.marker(), Json.object());
        Map<String, String> names = new HashMap<>();
        listing.all('v')
                .forEach(variable -> names.put(
                        variable.marker(), about.apply(variable).path("name").asText()));
        return new CFunction(
                row.path("name").asText(),
                CText.oneLine(row.path("signature").asText()),
                Place.of(row.path("sloc")),
                row.path("defined").asBoolean(),
                listing,
                listing.all('k').stream()
                        .filter(code -> !code.text().startsWith("{"))
                        .map(code -> new CFunction.Statement(
                                code.number(), Place.of(about.apply(code).path("sloc")), code))
                        .toList(),
                names,
                callees);
    }
}
