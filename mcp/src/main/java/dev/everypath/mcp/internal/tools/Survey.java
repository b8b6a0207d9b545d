package dev.everypath.mcp.internal.tools;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.mcp.internal.json.Json;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Counts which files parse, and ranks what blocks the rest. */
public final class Survey {
    private static final int EXAMPLES = 3;

    private final String nameOfAKind;
    private final Map<Blocker, List<String>> blocked = new LinkedHashMap<>();
    private final ArrayNode rows = Json.object().arrayNode();

    private record Blocker(String kind, String cause) {}

    /** The name is that of the field that has the kind of a blocker. */
    public Survey(String nameOfAKind) {
        this.nameOfAKind = nameOfAKind;
    }

    public String progress(int total) {
        return Wording.number(rows.size()) + " of " + Wording.count(total, "file");
    }

    public void parses(String file) {
        rows.addObject().put("path", file).put("parses", true);
    }

    /** Files with the same kind and cause are counted together. */
    public void blocks(String file, String kind, String cause, String place, ObjectNode rejection) {
        rows.addObject().put("path", file).put("parses", false).set("rejection", rejection);
        blocked.computeIfAbsent(new Blocker(kind, cause), first -> new ArrayList<>())
                .add(place);
    }

    public ObjectNode result(boolean withFiles) {
        int failed = blocked.values().stream().mapToInt(List::size).sum();
        ObjectNode result = Json.object()
                .put("total", rows.size())
                .put("parsed", rows.size() - failed)
                .put("blocked", failed);
        ArrayNode blockers = result.putArray("blockers");
        blocked.entrySet().stream()
                .sorted(Comparator.comparingInt(blocker -> -blocker.getValue().size()))
                .forEach(blocker -> blockers.addObject()
                        .put(nameOfAKind, blocker.getKey().kind())
                        .put("cause", blocker.getKey().cause())
                        .put("count", blocker.getValue().size())
                        .set(
                                "examples",
                                Json.tree(blocker.getValue().stream()
                                        .limit(EXAMPLES)
                                        .toList())));
        return withFiles ? result.set("files", rows) : result;
    }
}
