package dev.everypath.dsl.internal.check;

import dev.everypath.dsl.Check;
import dev.everypath.dsl.Replay;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.frontends.internal.saved.Replayed;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Asks a public object for what lies behind it, by reflection, so that its public methods need show no internal type. */
public final class Internals {
    private Internals() {}

    public static Checkable modelOf(Check check) {
        return (Checkable) ask(check, "model");
    }

    public static SearchOptions optionsOf(Check check) {
        return (SearchOptions) ask(check, "options");
    }

    public static Replayed detailsOf(Replay replay) {
        return (Replayed) ask(replay, "replayed");
    }

    static Plan planOf(Check check) {
        return (Plan) ask(check, "plan");
    }

    private static Object ask(Object owner, String name) {
        try {
            Method method = owner.getClass().getDeclaredMethod(name);
            method.setAccessible(true);
            return method.invoke(owner);
        } catch (InvocationTargetException failure) {
            throw Failures.unwrapped(failure);
        } catch (ReflectiveOperationException missing) {
            throw new LinkageError(owner.getClass().getSimpleName() + " has no " + name + "()", missing);
        }
    }
}
