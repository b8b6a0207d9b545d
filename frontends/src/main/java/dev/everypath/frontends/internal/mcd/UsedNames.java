package dev.everypath.frontends.internal.mcd;

import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Rejection;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The names in the text of a condition. */
final class UsedNames {
    /** Neither a member, a label nor a function. */
    private static final Pattern NAME = Pattern.compile("(?<![\\w.@:])[A-Za-z_]\\w*+(?:\\.\\w++)*+(?!\\s*[(@:])");

    private UsedNames() {}

    static List<String> in(String condition) {
        return NAME.matcher(condition)
                .results()
                .map(found -> found.group())
                .filter(name -> !name.equals("true") && !name.equals("false"))
                .distinct()
                .toList();
    }

    /** Whether the model knows a variable, an array, a channel or a constant of this name. */
    static boolean isDefined(String name, Checkable model) {
        return Stream.of(name, name + "[0]", "len(" + name + ")", name + " == " + name)
                .anyMatch(use -> {
                    try {
                        model.condition(use, name);
                        return true;
                    } catch (Rejection unknown) {
                        return false;
                    }
                });
    }
}
