package dev.everypath.frontends.internal.formula;

import dev.everypath.engine.internal.space.Temporal;

/** A model that must see a formula whole, because its macros can stand for any part of one. */
public interface ReadsFormulas {
    Temporal.Stated formula(Logic logic, FormulaSource formula);
}
