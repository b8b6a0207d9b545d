package dev.everypath.mcp.internal.session;

import dev.everypath.frontends.internal.expression.Spelling;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Copies of something, by name, in which changes are tried. Calls may use it at the same time. */
public final class Sandboxes<T> {
    private static final int MOST = 32;

    private final String maker;
    private final Map<String, T> byName = new LinkedHashMap<>();

    /** Refusals name the tool that makes one. */
    public Sandboxes(String maker) {
        this.maker = maker;
    }

    public synchronized T named(String name) {
        T copy = byName.get(name);
        if (copy == null) {
            throw new ToolError("there is no sandbox '" + name + "'"
                    + (byName.isEmpty()
                            ? "; " + maker + " makes one"
                            : "; there are: " + Spelling.list(byName.keySet())));
        }
        return copy;
    }

    public synchronized void put(String name, T copy) {
        if (byName.size() == MOST && !byName.containsKey(name)) {
            throw new ToolError("a session can have " + MOST + " sandboxes; delete one first");
        }
        byName.put(name, copy);
    }

    public synchronized void delete(String name) {
        byName.remove(name, named(name));
    }

    public synchronized List<String> names() {
        return List.copyOf(byName.keySet());
    }
}
