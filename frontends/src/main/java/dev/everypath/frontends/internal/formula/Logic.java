package dev.everypath.frontends.internal.formula;

import dev.everypath.engine.internal.space.Goal;

/** Which operators a formula may use. */
public enum Logic {
    LTL,
    CTL;

    public Goal.Kind kind() {
        return this == LTL ? Goal.Kind.LTL : Goal.Kind.CTL;
    }
}
