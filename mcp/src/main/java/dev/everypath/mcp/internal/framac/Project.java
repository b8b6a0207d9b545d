package dev.everypath.mcp.internal.framac;

import com.fasterxml.jackson.databind.JsonNode;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.mcp.internal.evidence.Subject;
import dev.everypath.mcp.internal.session.ToolError;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A working copy as Frama-C has parsed it. It never changes. */
final class Project {
    static final String MAIN = "main";

    private final Toolchain tools;
    private final WorkingCopy copy;
    private final Subject subject;
    private final byte[] ast;
    private final Contents contents;
    private final Set<String> ownIds;
    private final Set<String> ownWords;

    /**
     * What is in it.
     *
     * @param printed all of the user's code, normalised
     * @param functions by name, in the order of the source
     * @param properties its annotations, before any analysis
     */
    record Contents(
            String printed, Map<String, CFunction> functions, List<Property> properties, List<Message> messages) {}

    /** The original is the project that annotations were injected into. */
    Project(
            Toolchain tools,
            WorkingCopy copy,
            Subject subject,
            byte[] ast,
            Contents contents,
            @Nullable Project original) {
        this.tools = tools;
        this.copy = copy;
        this.subject = subject;
        this.ast = ast;
        this.contents = contents;
        ownWords = original != null ? original.ownWords : CText.words(contents.printed());
        ownIds = original != null
                ? original.ownIds
                : contents.properties().stream().map(Property::id).collect(Collectors.toSet());
    }

    Toolchain tools() {
        return tools;
    }

    WorkingCopy copy() {
        return copy;
    }

    Program program() {
        return copy.program();
    }

    Subject subject() {
        return subject;
    }

    byte[] ast() {
        return ast;
    }

    String printed() {
        return contents.printed();
    }

    List<Property> properties() {
        return contents.properties();
    }

    List<Property> propertiesOf(String function) {
        return properties().stream()
                .filter(property -> property.function().equals(function))
                .toList();
    }

    /** With the statuses that an analysis has given them. */
    List<Property> propertiesIn(List<JsonNode> rows) {
        return Property.in(rows, tools, this::defines);
    }

    List<Message> messages() {
        return contents.messages();
    }

    Collection<CFunction> functions() {
        return contents.functions().values();
    }

    List<String> definedNames() {
        return functions().stream()
                .filter(CFunction::isDefined)
                .map(CFunction::name)
                .toList();
    }

    boolean defines(String name) {
        return contents.functions().containsKey(name) && function(name).isDefined();
    }

    CFunction function(String name) {
        CFunction function = contents.functions().get(name);
        if (function == null) {
            String hint = Spelling.didYouMean(name, definedNames());
            throw new ToolError("there is no function '" + name + "'"
                    + (hint.isEmpty() ? "; there are: " + Spelling.list(definedNames()) : hint));
        }
        return function;
    }

    CFunction defined(String name) {
        if (!function(name).isDefined()) {
            throw new ToolError("'" + name + "' has no body in the files that are loaded");
        }
        return function(name);
    }

    /** The function with this line; none if there are several. */
    Optional<CFunction> functionAt(Place place) {
        List<CFunction> around = functions().stream()
                .filter(function -> function.contains(place))
                .toList();
        return around.size() == 1 ? Optional.of(around.get(0)) : Optional.empty();
    }

    Optional<CFunction> functionWith(int statement) {
        return functions().stream()
                .filter(function -> function.statement(statement).isPresent())
                .findFirst();
    }

    List<String> callersOf(String name) {
        return functions().stream()
                .filter(function -> function.callees().contains(name))
                .map(CFunction::name)
                .toList();
    }

    /** The functions with bodies that it calls, directly or not. */
    Set<String> reachedFrom(String name) {
        Set<String> reached = new LinkedHashSet<>();
        Deque<String> open = new ArrayDeque<>(List.of(name));
        while (!open.isEmpty()) {
            function(open.pop()).callees().stream()
                    .filter(this::defines)
                    .filter(reached::add)
                    .forEach(open::add);
        }
        return reached;
    }

    /** All for none. Functions that call each other can only be proved together. */
    List<String> scope(List<String> named) {
        return named.isEmpty()
                ? definedNames()
                : named.stream()
                        .flatMap(name -> groupOf(name).stream())
                        .distinct()
                        .toList();
    }

    /** It, and those with which it is mutually recursive. */
    private List<String> groupOf(String name) {
        Set<String> reached = reachedFrom(defined(name).name());
        return reached.contains(name)
                ? reached.stream()
                        .filter(other -> reachedFrom(other).contains(name))
                        .sorted()
                        .toList()
                : List.of(name);
    }

    boolean hasFrame(String function) {
        return propertiesOf(function).stream().anyMatch(clause -> clause.kind().equals("assigns"));
    }

    boolean isInjected(Property property) {
        return !ownIds.contains(property.id());
    }

    /** Whether the program has this name, injected annotations aside. */
    boolean isOwn(String name) {
        return ownWords.contains(name);
    }

    /** How a source differs now from what was parsed. */
    Optional<String> staleness(Predicate<Path> mayRead) {
        return subject.sources().stream()
                .flatMap(source -> source.staleness(mayRead).stream())
                .findFirst();
    }
}
