package dev.everypath.dsl.internal.fast;

import dev.everypath.dsl.internal.bytecode.Analysis;
import dev.everypath.dsl.internal.structure.Outline;
import java.util.List;

/** What the annotation processor generates for a model class. */
public interface GeneratedModel {

    Outline outline();

    /** What the generated code takes for granted about each member, in the words of {@code Assumptions}. */
    List<String> assumptions();

    /** Call this only once {@link ModelClass#of} has accepted the outline. */
    Analysis analysis();

    ModelCursor newCursor(Workspace workspace);
}
