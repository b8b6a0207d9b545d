package dev.everypath.frontends.internal.promela.lower;

import dev.everypath.frontends.internal.promela.text.Lexeme;
import java.util.HashSet;
import java.util.Set;

/** Keeps the names that a model gives its properties apart from the ids of the built-in ones. */
final class PropertyIds {
    private final Universe universe;
    private final Set<String> taken;

    /** The first pass must be over. */
    PropertyIds(Universe universe, Set<String> names) {
        this.universe = universe;
        this.taken = new HashSet<>(names);
    }

    /** The name itself, unless the model has a built-in property of that id. */
    String of(String name, String keyword, Lexeme place) {
        if (!isBuiltIn(name)) {
            return name;
        }
        String id = free(keyword + "_" + name);
        universe.warn(
                place,
                "'" + name + "' is the id of a built-in property, so this " + keyword + " block is '" + id + "'");
        return id;
    }

    /** In a model without progress labels, a block may have kept the usual id. */
    String ofProgress() {
        return isBuiltIn("progress") || !taken.contains("progress") ? "progress" : free("non_progress");
    }

    private boolean isBuiltIn(String id) {
        return switch (id) {
            case "deadlock" -> true;
            case "accept" -> universe.hasLabel(Mark.ACCEPT);
            case "progress" -> universe.hasLabel(Mark.PROGRESS);
            default -> false;
        };
    }

    private String free(String wanted) {
        String id = wanted;
        for (int number = 2; !taken.add(id); number++) {
            id = wanted + "_" + number;
        }
        return id;
    }
}
