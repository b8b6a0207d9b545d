package dev.everypath.mcp.internal.evidence;

import dev.everypath.frontends.internal.source.Source;
import dev.everypath.mcp.internal.json.Json;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What was checked.
 *
 * @param path the file, as {@link SourceFile#name} gives it; or {@link #INLINE}
 * @param parameters what makes this instance of it, as options of the command line
 * @param sources each file that it was read from
 */
public record Subject(String name, String path, List<String> parameters, List<SourceFile> sources) {
    public static final String INLINE = "inline";

    private static final String STRICT = "--overflow error";

    /** The same for every version of its sources. */
    public String key() {
        return Json.compact(Json.tree(List.of(path, name, parameters)));
    }

    /** Text that came from no file and was given no name. All such would share one {@link #key}. */
    public boolean isNameless() {
        return path.equals(INLINE) && name.equals(INLINE);
    }

    /** Whether it is the same instance. Nameless text may have got a name or a file, and refusing overflow only asks more. */
    boolean continues(Subject earlier) {
        return (earlier.isNameless() || (path.equals(earlier.path) && name.equals(earlier.name)))
                && (parameters.equals(earlier.parameters)
                        || parameters.stream()
                                .filter(option -> !option.equals(STRICT))
                                .toList()
                                .equals(earlier.parameters));
    }

    /** For people. */
    public String title() {
        String file = Source.fileName(path).startsWith(name + ".") ? path : path + " " + name;
        return parameters.isEmpty() ? file : file + " " + String.join(" ", parameters);
    }

    /** The options in a fixed order, so that the server, a profile and the command line agree. */
    public static List<String> parameters(
            Collection<String> definitions, List<String> arguments, boolean refusesOverflow) {
        List<String> options = new ArrayList<>();
        Map<String, String> lastOfEach = new TreeMap<>();
        definitions.forEach(definition -> lastOfEach.put(definition.split("=", 2)[0], definition));
        lastOfEach.values().forEach(definition -> options.add("-D " + definition));
        arguments.forEach(argument -> options.add("--arg " + argument));
        if (refusesOverflow) {
            options.add(STRICT);
        }
        return options;
    }
}
