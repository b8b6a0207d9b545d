package dev.everypath.mcp.internal.session;

import dev.everypath.frontends.internal.source.Source;
import dev.everypath.mcp.internal.evidence.Subject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that it takes to read a model again. Each call reads its own, so that calls share nothing.
 *
 * @param kind a format's id, {@code petri} or {@code java}; empty to tell it from the source
 * @param inlineName what it is called if it came from no file
 * @param className which of a Java source's models; may be empty
 * @param sandbox the name of the sandbox whose text this is; empty for the original
 */
public record Recipe(
        String kind,
        Source source,
        @Nullable String inlineName,
        List<String> definitions,
        int maxProcs,
        boolean refusesOverflow,
        String className,
        List<String> arguments,
        String sandbox) {
    public Recipe inSandbox(String name, String text) {
        return new Recipe(
                kind,
                Source.of(source.path(), text),
                inlineName,
                definitions,
                maxProcs,
                refusesOverflow,
                className,
                arguments,
                name);
    }

    public Recipe defining(List<String> macros) {
        return new Recipe(kind, source, inlineName, macros, maxProcs, refusesOverflow, className, arguments, sandbox);
    }

    public List<String> parameters() {
        List<String> parameters = Subject.parameters(definitions, arguments, refusesOverflow);
        // The model of a file is known by its class, and that of a text by the name that it was given.
        if (inlineName != null && !className.isEmpty()) {
            parameters.add("--class " + className);
        }
        return parameters;
    }
}
