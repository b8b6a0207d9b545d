package dev.everypath.frontends.internal.ir;

import dev.everypath.engine.internal.space.Checkable;
import java.util.List;

/** A model whose program has named locations. */
public interface Labelled {
    List<Label> labels();

    static List<Label> of(Checkable model) {
        return model instanceof Labelled labelled ? labelled.labels() : List.of();
    }
}
