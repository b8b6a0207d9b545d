package dev.everypath.frontends.internal.page;

import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.Value;
import dev.everypath.frontends.internal.report.Numbering;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Turns each state of a run into what a reader must write over the one before: pairs of the numbers of a variable's name
 * and of its value, which is -1 if the variable has gone.
 */
final class StateWrites {
    private static final int GONE = -1;

    private final Numbering<String> texts;
    private final Map<String, String> written = new HashMap<>();
    private @Nullable PlainState latest;

    StateWrites(Numbering<String> texts) {
        this.texts = texts;
    }

    int[] next(@Nullable PlainState state) {
        PlainState before = latest;
        latest = state;
        if (state == null) {
            return new int[0];
        } else if (before != null) {
            // A model of lambdas may name a difference after a part of a variable.
            Set<String> differing = before.variablesUnlike(state).keySet();
            if (written.keySet().containsAll(differing)) {
                return replace(differing, state.variablesUnlike(before));
            }
        }
        return replace(new TreeSet<>(written.keySet()), state.variables());
    }

    private int[] replace(Set<String> old, Map<String, Value> values) {
        IntStream.Builder pairs = IntStream.builder();
        for (String name : old) {
            if (!values.containsKey(name)) {
                written.remove(name);
                pairs.add(texts.of(name)).add(GONE);
            }
        }
        values.forEach((name, value) -> {
            if (!value.text().equals(written.put(name, value.text()))) {
                pairs.add(texts.of(name)).add(texts.of(value.text()));
            }
        });
        return pairs.build().toArray();
    }
}
