package dev.everypath.dsl;

import dev.everypath.dsl.internal.check.Caller;
import dev.everypath.dsl.internal.check.CheckReturnValue;
import dev.everypath.dsl.internal.typed.Home;
import dev.everypath.dsl.internal.typed.Leaf;
import dev.everypath.dsl.internal.typed.Operand;
import dev.everypath.dsl.internal.typed.Sort;
import dev.everypath.dsl.internal.typed.Tree;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.frontends.internal.petri.NetParts;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.Consumer;

/**
 * A place/transition net, checked as one from a file is. It is immutable, and has the property {@code deadlock}.
 *
 * <pre>{@code
 * PetriNet mutex = PetriNet.builder("mutex")
 *         .place("idle", 2)
 *         .place("lock", 1)
 *         .place("busy", 0)
 *         .transition("enter", arcs -> arcs.take("idle").take("lock").give("busy"))
 *         .transition("leave", arcs -> arcs.take("busy").give("idle").give("lock"))
 *         .build();
 * Result result = Everypath.model(mutex).invariant("exclusive", mutex.tokens("busy").atMost(1)).check();
 * }</pre>
 *
 * @since 0.1
 */
public final class PetriNet {
    private final Home home;
    private final NetParts.Built net;

    private PetriNet(Home home, NetParts.Built net) {
        this.home = home;
        this.net = net;
    }

    /** Starts a net that reports call by this name. */
    public static Builder builder(String name) {
        return new Builder(new Home(name));
    }

    /**
     * The number of tokens in a place.
     *
     * @throws dev.everypath.engine.InputException if there is no such place
     */
    @CheckReturnValue
    public Expression<Integer> tokens(String place) {
        return new Expression<>(new Operand(home, Sort.INTEGER, net.tokens(place), place, false));
    }

    /**
     * Whether a transition is enabled.
     *
     * @throws dev.everypath.engine.InputException if there is no such transition
     */
    @CheckReturnValue
    public Condition fireable(String transition) {
        return new Condition(Tree.of(new Leaf.Made("fireable(" + transition + ")", home, net.fireable(transition))));
    }

    Checkable model() {
        return net.model();
    }

    /**
     * Collects one net, on one thread. A method throws {@link dev.everypath.engine.InputException} for a name that is
     * taken or unknown and for a number out of range, and {@link IllegalStateException} after {@link #build}.
     *
     * @since 0.1
     */
    public static final class Builder {
        private final Home home;
        private final NetParts parts;

        private Builder(Home home) {
            this.home = home;
            this.parts = new NetParts(home.name());
        }

        /** Adds a place that starts with so many tokens. */
        public Builder place(String name, int tokens) {
            open().place(name, tokens, OptionalInt.empty());
            return this;
        }

        /** Adds a place with a capacity: a transition that would overfill it is not enabled. */
        public Builder place(String name, int tokens, int capacity) {
            open().place(name, tokens, OptionalInt.of(capacity));
            return this;
        }

        /** Adds a transition. The lambda runs once, now, and joins it to places that have been added. */
        public Builder transition(String name, Consumer<Arcs> arcs) {
            Objects.requireNonNull(arcs, "arcs");
            open().transition(name, Caller.of(PetriNet.class), wiring -> arcs.accept(new Arcs(wiring)));
            return this;
        }

        /**
         * Finishes the net.
         *
         * @throws dev.everypath.engine.InputException if it has no place or no transition
         */
        @CheckReturnValue
        public PetriNet build() {
            NetParts.Built net = open().build();
            home.settle(net.model());
            return new PetriNet(home, net);
        }

        private NetParts open() {
            home.requireUnbuilt();
            return parts;
        }
    }

    /**
     * The arcs of one transition. What is taken or given twice adds up, and every test must pass.
     *
     * @since 0.1
     */
    public static final class Arcs {
        private final NetParts.Wiring wiring;

        private Arcs(NetParts.Wiring wiring) {
            this.wiring = wiring;
        }

        /** Needs a token there, and removes it. */
        public Arcs take(String place) {
            return take(place, 1);
        }

        /** Needs so many tokens there, and removes them. */
        public Arcs take(String place, int tokens) {
            wiring.take(place, tokens);
            return this;
        }

        /** Puts a token there. */
        public Arcs give(String place) {
            return give(place, 1);
        }

        /** Puts so many tokens there. */
        public Arcs give(String place, int tokens) {
            wiring.give(place, tokens);
            return this;
        }

        /** Needs a token there, and leaves it. */
        public Arcs read(String place) {
            return read(place, 1);
        }

        /** Needs so many tokens there, and leaves them. */
        public Arcs read(String place, int tokens) {
            wiring.read(place, tokens);
            return this;
        }

        /** Needs the place to be empty. */
        public Arcs inhibitedBy(String place) {
            return inhibitedBy(place, 1);
        }

        /** Needs fewer than so many tokens there. */
        public Arcs inhibitedBy(String place, int tokens) {
            wiring.inhibit(place, tokens);
            return this;
        }
    }
}
