package dev.everypath.dsl;

import dev.everypath.dsl.internal.check.CheckReturnValue;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.frontends.internal.explicit.StructureParts;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A graph of named states to check, with propositions and fairness sets. It is immutable.
 *
 * <pre>{@code
 * KripkeStructure link = KripkeStructure.builder("link")
 *         .initial("idle")
 *         .transition("idle", "sent")
 *         .transition("sent", "lost")
 *         .transition("lost", "sent")
 *         .transition("sent", "idle")
 *         .proposition("busy", "sent", "lost")
 *         .fairnessSet("delivers", "idle")
 *         .build();
 * Result result = Everypath.model(link).ltl("finishes", "G (busy -> F idle)").check();
 * }</pre>
 *
 * <p>A state's name is a proposition too. A state with no transition repeats for ever. A formula must hold in every
 * initial state, and speaks only of the runs that visit each fairness set again and again.
 *
 * @since 0.1
 */
public final class KripkeStructure {
    private final Checkable model;

    private KripkeStructure(Checkable model) {
        this.model = model;
    }

    /** Starts a structure that reports call by this name. */
    public static Builder builder(String name) {
        return new Builder(new StructureParts(Objects.requireNonNull(name, "name")));
    }

    Checkable model() {
        return model;
    }

    /**
     * Collects one structure, in any order; what is said twice counts once. The states are those that {@link #initial}
     * and {@link #transition} name. After {@link #build}, every method throws {@link IllegalStateException}.
     *
     * @since 0.1
     */
    public static final class Builder {
        private @Nullable StructureParts parts;

        private Builder(StructureParts parts) {
            this.parts = parts;
        }

        /** Lets runs start in this state. */
        public Builder initial(String state) {
            parts().initial(state);
            return this;
        }

        /** Lets a run step from one state to the other. */
        public Builder transition(String from, String to) {
            parts().transition(from, to);
            return this;
        }

        /** Makes a proposition true in these states, as well as in those of other calls with this name. */
        public Builder proposition(String name, String... states) {
            parts().proposition(name, List.of(states));
            return this;
        }

        /** As {@link #proposition}, and a run counts only if that proposition is true in it again and again. */
        public Builder fairnessSet(String name, String... states) {
            parts().fairnessSet(name, List.of(states));
            return this;
        }

        /**
         * Finishes the structure.
         *
         * @throws dev.everypath.engine.InputException if no state is initial, or if a proposition or a fairness set
         *     has the name of a state or holds something that is no state
         */
        @CheckReturnValue
        public KripkeStructure build() {
            KripkeStructure built = new KripkeStructure(parts().build());
            parts = null;
            return built;
        }

        private StructureParts parts() {
            if (parts == null) {
                throw new IllegalStateException("this builder has built its structure; start a new one");
            }
            return parts;
        }
    }
}
