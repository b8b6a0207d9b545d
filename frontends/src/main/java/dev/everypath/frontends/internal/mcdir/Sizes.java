package dev.everypath.frontends.internal.mcdir;

import dev.everypath.frontends.internal.ir.Fields;
import dev.everypath.frontends.internal.ir.TreeOp;
import dev.everypath.frontends.internal.listing.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What mcd's report says about the size of a model. */
public record Sizes(long stateBytes, int processes, int variables) {
    private static final int LOCATIONS_IN_A_BYTE = 256;

    /** Takes a valid document. */
    public static Sizes of(JsonObject document) {
        List<JsonObject> processes = objects(document, "processes");
        List<JsonObject> variables = new ArrayList<>(objects(document, "globals"));
        long bytes = keepsTable(document) ? 2L + processes.size() : 1;
        for (JsonObject process : processes) {
            bytes += objects(process, "locations").size() > LOCATIONS_IN_A_BYTE ? 2 : 1;
            variables.addAll(objects(process, "locals"));
        }
        for (JsonObject variable : variables) {
            bytes += Math.max(1, number(variable, "len"))
                    * bytesOf(variable.fields().get("type"));
        }
        for (JsonObject channel : objects(document, "channels")) {
            bytes += 1
                    + number(channel, "capacity")
                            * list(channel, "fields").stream()
                                    .mapToLong(Sizes::bytesOf)
                                    .sum();
        }
        return new Sizes(bytes, processes.size(), variables.size());
    }

    /** Whether the list of live processes is part of the state. */
    static boolean keepsTable(JsonObject document) {
        return needsTable(list(document, "processes"));
    }

    private static boolean needsTable(@Nullable Object value) {
        if (value instanceof JsonObject object) {
            Map<String, Object> fields = object.fields();
            return fields.containsKey("dynamic")
                    || fields.containsKey("leave")
                    || Fields.spelt(String.valueOf(fields.get("op")), TreeOp.values())
                            .filter(TreeOp::readsProcessTable)
                            .isPresent()
                    || needsTable(List.copyOf(fields.values()));
        } else if (value instanceof List<?> elements) {
            for (Object element : elements) {
                if (needsTable(element)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static long bytesOf(@Nullable Object type) {
        return Fields.spelt(String.valueOf(type), DataType.values()).orElseThrow().bytes;
    }

    private static long number(JsonObject object, String key) {
        return object.fields().get(key) instanceof Number number ? number.longValue() : 0;
    }

    private static List<?> list(JsonObject object, String key) {
        return object.fields().get(key) instanceof List<?> elements ? elements : List.of();
    }

    private static List<JsonObject> objects(JsonObject object, String key) {
        return list(object, key).stream().map(JsonObject.class::cast).toList();
    }
}
