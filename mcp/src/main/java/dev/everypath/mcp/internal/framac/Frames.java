package dev.everypath.mcp.internal.framac;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Derives {@code assigns} clauses from what a function writes. WP must still prove them. */
record Frames(Project project, CFunction function) {
    private static final Pattern INDEX = Pattern.compile("\\[[^\\[\\]]*]");
    private static final String PATH = "((?:\\.\\w+|\\[\\.\\.])*)";
    private static final Pattern VARIABLE = Pattern.compile("(\\w+)" + PATH);
    private static final Pattern POINTED_AT = Pattern.compile("\\*(\\w+)|(\\w+)->\\w+" + PATH);
    private static final Pattern ELEMENT = Pattern.compile("\\*?\\((\\w+) \\+ .*\\)(->\\w+" + PATH + ")?");

    /**
     * A clause, or why there is none.
     *
     * @param loop null for the function's own
     */
    record Frame(CFunction.@Nullable Statement loop, List<String> locations, List<String> obstacles) {
        Annotation annotation(String function) {
            Annotation.Kind kind = loop == null ? Annotation.Kind.ASSIGNS : Annotation.Kind.LOOP_ASSIGNS;
            String written = locations.isEmpty() ? "\\nothing" : String.join(", ", locations);
            return new Annotation(
                    function, kind, kind.keyword() + " " + written + ";", loop == null ? -1 : loop.id(), -1, -1);
        }
    }

    /** For the function and each of its loops, where there is none yet. */
    List<Frame> missing() {
        List<Frame> frames = new ArrayList<>();
        if (!project.hasFrame(function.name())) {
            frames.add(frame(null, function.listing()));
        }
        for (CFunction.Statement loop : function.loops()) {
            if (!has(loop, "loop_assigns")) {
                frames.add(frame(loop, loop.code()));
            }
        }
        return frames;
    }

    boolean has(CFunction.Statement loop, String kind) {
        return project.propertiesOf(function.name()).stream()
                .anyMatch(clause ->
                        clause.statement() == loop.id() && clause.kind().equals(kind));
    }

    /** The formals that keep their values throughout. */
    Set<String> constantFormals() {
        Set<String> formals = new HashSet<>(function.formals());
        written(function.listing()).forEach(lvalue -> formals.remove(lvalue.split("[.\\[]", 2)[0]));
        formals.removeIf(formal -> !function.isPrivate(formal));
        return formals;
    }

    private Frame frame(CFunction.@Nullable Statement loop, Marked code) {
        Set<String> locations = new LinkedHashSet<>();
        List<String> obstacles = new ArrayList<>();
        Set<String> inner = function.declaredIn(code);
        for (String lvalue : written(code)) {
            Matcher variable = VARIABLE.matcher(lvalue);
            if (!variable.matches()) {
                throughAPointer(lvalue)
                        .ifPresentOrElse(
                                locations::add, () -> obstacles.add("it is not plain what '" + lvalue + "' can be"));
            } else if (!inner.contains(variable.group(1))) {
                locations.add(asWritten(variable.group(1)) + variable.group(2));
            }
        }
        Set<String> named = CText.variables(CText.masked(code.text()));
        function.callees().stream().filter(named::contains).forEach(callee -> ofCall(callee, locations, obstacles));
        if (named.contains("__asm__") || code.text().matches("(?s).*\\(\\*[^;]*\\)\\(.*")) {
            obstacles.add("there is assembly, or a call through a pointer");
        }
        return new Frame(
                loop, List.copyOf(locations), obstacles.stream().distinct().toList());
    }

    /** With any index as {@code ..}. */
    private static List<String> written(Marked code) {
        return code.written().stream().map(Frames::withAnyIndex).toList();
    }

    private static String withAnyIndex(String lvalue) {
        String text = lvalue;
        while (INDEX.matcher(text).find()) {
            text = INDEX.matcher(text).replaceAll("\u0000");
        }
        return text.replace("\u0000", "[..]");
    }

    /** An element is taken to lie in the range that the contract requires to be valid. */
    private Optional<String> throughAPointer(String lvalue) {
        Matcher plain = POINTED_AT.matcher(lvalue);
        Matcher element = ELEMENT.matcher(lvalue);
        Set<String> constant = constantFormals();
        if (plain.matches()) {
            return Optional.of(lvalue).filter(any -> constant.contains(plain.group(plain.group(1) == null ? 2 : 1)));
        } else if (!element.matches()) {
            return Optional.empty();
        }
        return Pattern.compile("\\\\valid\\((" + element.group(1) + " \\+ \\([^()]*\\))\\)")
                .matcher(CText.oneLine(function.heading()))
                .results()
                .map(valid -> valid.group(1))
                .filter(range -> constant.containsAll(CText.variables(range.replace("..", " "))))
                .map(range -> element.group(2) == null ? "*(" + range + ")" : "(" + range + ")" + element.group(2))
                .findFirst();
    }

    private void ofCall(String callee, Set<String> locations, List<String> obstacles) {
        if (!project.hasFrame(callee) && !callee.equals(function.name())) {
            obstacles.add(
                    project.defines(callee)
                            ? callee + " has no 'assigns' yet"
                            : "what " + callee + " assigns is not known here");
        }
        for (Property clause : project.propertiesOf(callee)) {
            String written = clause.text().replaceFirst("^assigns (\\\\result,? ?)?", "");
            if (!clause.kind().equals("assigns") || written.isEmpty() || written.equals("\\nothing")) {
                continue;
            }
            if (Collections.disjoint(
                    CText.variables(written), project.function(callee).formals())) {
                locations.addAll(List.of(written.split(", ")));
            } else {
                obstacles.add(callee + " assigns " + written + ", which depends on its arguments");
            }
        }
    }

    /** Frama-C numbers a variable whose name is taken. */
    private String asWritten(String name) {
        boolean isRenamed = name.matches(".*_\\d+")
                && !CText.words(WorkingCopy.stored(function.place().file())).contains(name);
        return isRenamed ? name.substring(0, name.lastIndexOf('_')) : name;
    }
}
