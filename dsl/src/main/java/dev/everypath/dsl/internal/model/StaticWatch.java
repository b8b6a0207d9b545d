package dev.everypath.dsl.internal.model;

import dev.everypath.dsl.internal.structure.Snapshot;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Notices a change to a static that the bytecode did not show, as no list of the JDK's mutators is complete. */
final class StaticWatch {
    private final Map<Field, Snapshot> before = new LinkedHashMap<>();

    StaticWatch(Class<?> model, List<String> statics) {
        for (String name : statics) {
            Statics.field(model, name).ifPresent(field -> before.put(field, new Snapshot(Statics.value(field))));
        }
    }

    /** One sentence for each field that is no longer as it was when this was made. */
    List<String> changes() {
        List<String> changes = new ArrayList<>();
        before.forEach((field, contents) -> {
            if (!contents.sameAs(new Snapshot(Statics.value(field)))) {
                changes.add("the model depends on " + field.getDeclaringClass().getSimpleName() + "." + field.getName()
                        + ", which changed during the search, but only the model's instance fields are state");
            }
        });
        return changes;
    }
}
