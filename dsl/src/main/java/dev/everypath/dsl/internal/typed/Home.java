package dev.everypath.dsl.internal.typed;

import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Rejection;
import java.util.Collection;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The model that a variable or a condition was made for. It exists from the start of that model's builder. */
public final class Home {
    private final String name;
    private volatile @Nullable Checkable model;

    public Home(String name) {
        this.name = Objects.requireNonNull(name, "name");
    }

    public String name() {
        return name;
    }

    /** Ends the building. */
    public void settle(Checkable built) {
        model = built;
    }

    public boolean isBuilt() {
        return model != null;
    }

    boolean isOf(Checkable checked) {
        return checked.equals(model);
    }

    public void requireUnbuilt() {
        if (isBuilt()) {
            throw new IllegalStateException(name + " has been built, and cannot change; start a new builder");
        }
    }

    /** Refuses a thing that was made for another model. */
    public void requireOwn(Home its, String thing) {
        if (!equals(its)) {
            throw refusal(its.claim(thing));
        }
    }

    String claim(String thing) {
        return "'" + thing + "' belongs to another model, which is called " + name;
    }

    /** Refuses a name that is blank, or among those that are taken. */
    public void requireNew(String given, Collection<String> taken, String kind) {
        if (Objects.requireNonNull(given, "name").isBlank()) {
            throw refusal("the name of " + kind + " cannot be blank");
        } else if (taken.contains(given)) {
            throw refusal("there is " + kind + " called '" + given + "' already");
        }
    }

    public Rejection refusal(String cause) {
        return new Rejection("semantic", null, name + ": " + cause);
    }
}
