package dev.everypath.mcp.internal.tools;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.mcp.internal.evidence.Gap;
import dev.everypath.mcp.internal.evidence.GapCode;
import dev.everypath.mcp.internal.json.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The list {@code incomplete} of a result, with one entry for each code. */
public final class GapEntries {
    private GapEntries() {}

    public static ArrayNode of(List<Gap> gaps, Function<String, GapCode> kinds, Predicate<String> isAdvised) {
        ArrayNode entries = Json.object().arrayNode();
        gaps.stream()
                .collect(Collectors.groupingBy(Gap::code, LinkedHashMap::new, Collectors.toList()))
                .forEach((code, alike) -> {
                    ObjectNode entry = entries.addObject()
                            .put("code", code)
                            .put("detail", alike.stream().map(Gap::detail).collect(Collectors.joining("; ")));
                    List<String> ids = alike.stream()
                            .flatMap(gap -> gap.properties().stream())
                            .distinct()
                            .toList();
                    if (!ids.isEmpty()) {
                        entry.set("properties", Json.tree(ids));
                    }
                    if (isAdvised.test(code)) {
                        entry.put("advice", kinds.apply(code).advice());
                    }
                });
        return entries;
    }
}
