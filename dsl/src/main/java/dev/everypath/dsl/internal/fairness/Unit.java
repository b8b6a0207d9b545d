package dev.everypath.dsl.internal.fairness;

import dev.everypath.dsl.Action;
import dev.everypath.dsl.internal.structure.ModelMethod;
import dev.everypath.engine.internal.space.Strength;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * A way to share out the calls of an action among actors: two calls have one actor if they agree in some arguments.
 *
 * @param name that of the action, or of its group
 * @param splitBy the positions of those arguments
 */
public record Unit(Kind kind, String name, List<Integer> splitBy, Strength declared) {
    /** What {@link Action#per} is unless it is given. */
    public static final List<String> EVERY_PARAMETER = List.of("*");

    /** How much one actor stands for. */
    enum Kind {
        /** One action with one tuple of arguments. Only this kind gets the fairness that a check imposes. */
        CALL,
        /** One action, whatever some of its arguments are. */
        CALLS,
        GROUP
    }

    /** The names of the parameters that split an action's fairness; the processor has seen that it has them. */
    public static List<String> splitting(Action action, List<String> parameters) {
        List<String> per = List.of(action.per());
        return per.equals(EVERY_PARAMETER) ? parameters : per;
    }

    /** Each call on its own, and then what the action declares, if that is something else. */
    static List<Unit> of(ModelMethod method) {
        Action action = method.declaration().getAnnotation(Action.class);
        Strength declared = Strength.valueOf(action.fairness().name());
        List<String> parameters = method.parameterNames();
        List<Integer> all = IntStream.range(0, parameters.size()).boxed().toList();
        List<Integer> some =
                splitting(action, parameters).stream().map(method::position).toList();
        if (action.group().isEmpty() && some.containsAll(all)) {
            return List.of(new Unit(Kind.CALL, method.name(), all, declared));
        }
        return List.of(
                new Unit(Kind.CALL, method.name(), all, Strength.NONE),
                action.group().isEmpty()
                        ? new Unit(Kind.CALLS, method.name(), some, declared)
                        : new Unit(Kind.GROUP, action.group(), some, declared));
    }

    List<Object> select(List<Object> arguments) {
        return splitBy.stream().map(arguments::get).toList();
    }

    /** What to call the actor of a call: {@code send(0, 1)}, {@code send(0, _)}, or {@code node(0)} for a group. */
    String actorName(List<Object> arguments, Function<Object, String> text) {
        List<String> shown = kind == Kind.GROUP
                ? select(arguments).stream().map(text).toList()
                : IntStream.range(0, arguments.size())
                        .mapToObj(i -> splitBy.contains(i) ? text.apply(arguments.get(i)) : "_")
                        .toList();
        return shown.isEmpty() ? name : name + "(" + String.join(", ", shown) + ")";
    }
}
