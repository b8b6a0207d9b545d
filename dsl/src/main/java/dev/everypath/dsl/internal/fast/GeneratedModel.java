package dev.everypath.dsl.internal.fast;

import dev.everypath.dsl.internal.bytecode.Analysis;
import dev.everypath.dsl.internal.structure.Outline;

/** What the annotation processor generates for a model class. */
public interface GeneratedModel {

    Outline outline();

    /** Call this only once {@link ModelClass#of} has accepted the outline. */
    Analysis analysis();

    ModelCursor newCursor(Workspace workspace);
}
