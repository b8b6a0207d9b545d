package dev.everypath.dsl.internal.structure;

import java.util.List;

/**
 * What the processor saw in a model class, and reflection cannot tell: the order of members and the names of
 * parameters. A method is written as {@code name(first, second)}.
 *
 * @param conditions the invariants, reachability conditions, terminal conditions, bounds and propositions
 * @param sources the methods that a {@code @From} names
 */
public record Outline(
        Class<?> type,
        List<String> state,
        List<String> actions,
        List<String> initials,
        List<String> conditions,
        List<String> sources) {

    /** The binary name of the class that is generated for the model with this binary name. */
    public static String generatedName(String model) {
        int simpleName = model.lastIndexOf('.') + 1;
        return model.substring(0, simpleName) + model.substring(simpleName).replace('$', '_') + "_Everypath";
    }
}
