package dev.everypath.frontends.internal.ir;

import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.engine.internal.space.PlainState;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The processes of a model as its IR lists them, for naming what a run does. */
public interface Chart {
    /** An edge, with its position among all those of its process. */
    record Arrow(
            int index,
            int from,
            int to,
            String text,
            @Nullable Origin origin) {}

    /** The edges of the process that runs call by this name; none if there is no such process. */
    List<Arrow> arrows(String process);

    /** Those of all processes. */
    Stream<Arrow> arrows();

    /** Where the process stands; empty if it is not alive. */
    OptionalInt location(String process, PlainState state);

    /** Empty if the location has no name. */
    String locationName(String process, int location);

    /** Whether a variable in runs is none of the user's, but keeps track of something for the reader. */
    default boolean isBookkeeping(String variable) {
        return false;
    }

    /** For a model that is no program, it is empty. */
    static Chart of(Checkable model) {
        return model instanceof Chart own
                ? own
                : new ProgramChart(
                        model.definition() instanceof Program program ? program.types() : List.of(),
                        Labelled.of(model));
    }
}
