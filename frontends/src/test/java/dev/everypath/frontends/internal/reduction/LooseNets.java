package dev.everypath.frontends.internal.reduction;

import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.frontends.internal.petri.NetParts;
import java.util.OptionalInt;

/** Small nets made of state machines that now and then synchronise, read, inhibit or feed each other. */
final class LooseNets {
    private final Luck luck;
    private final int machines;
    private final int size;
    private final NetParts net = new NetParts("random");
    private final StringBuilder text = new StringBuilder();
    private int transitions;

    private LooseNets(long seed) {
        this.luck = new Luck(seed);
        this.machines = 2 + luck.below(3);
        this.size = machines == 4 ? 3 : 3 + luck.below(2);
    }

    static Subject of(long seed) {
        return new LooseNets(seed).subject();
    }

    private Subject subject() {
        for (int machine = 0; machine < machines; machine++) {
            for (int place = 0; place < size; place++) {
                net.place(name(machine, place), place > 0 ? 0 : luck.oneIn(8) ? 2 : 1, OptionalInt.empty());
            }
        }
        net.place("buffer", 0, OptionalInt.of(2));
        for (int machine = 0; machine < machines; machine++) {
            for (int place = luck.oneIn(2) ? size - 1 : size - 2; place >= 0; place--) {
                transition(name(machine, place), name(machine, (place + 1) % size));
            }
            if (luck.oneIn(2)) {
                transition(name(machine, luck.below(size)), name(machine, luck.below(size)));
            }
        }
        Checkable model = net.build().model().reducible();
        String p = condition();
        String q = condition();
        return new Subject(model, model.condition(p, "p"), model.condition(q, "q"), text + "p: " + p + "\nq: " + q);
    }

    private void transition(String from, String to) {
        int other = luck.below(machines);
        String place = name(other, luck.below(size));
        String next = name(other, luck.below(size));
        int kind = luck.below(16);
        String name = "t" + transitions++;
        text.append("%s: %s -> %s, kind %d with %s, %s\n".formatted(name, from, to, kind, place, next));
        net.transition(name, new Origin("random", 0, name), arcs -> {
            arcs.take(from, 1);
            arcs.give(to, 1);
            if (kind == 0) {
                arcs.take(place, 1);
                arcs.give(next, 1);
            } else if (kind == 1) {
                arcs.read(place, 1);
            } else if (kind == 2) {
                arcs.inhibit(place, 1);
            } else if (kind == 3) {
                arcs.give("buffer", 1);
            } else if (kind == 4) {
                arcs.take("buffer", 1);
            }
        });
    }

    private String condition() {
        return luck.oneIn(3) ? "true" : name(luck.below(machines), luck.below(size)) + " > 0";
    }

    private static String name(int machine, int place) {
        return "p" + machine + "_" + place;
    }
}
