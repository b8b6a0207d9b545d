package dev.everypath.frontends.internal.promela.lower;

import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.frontends.internal.promela.text.Lexeme;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A type of process, or a claim, between the two passes. */
final class Proctype {
    final String name;
    final int index;
    final Lexeme place;
    final Storage storage = new Storage();
    final List<Member> parameters = new ArrayList<>();
    final Labels labels = new Labels();
    final List<Node> nodes = new ArrayList<>();
    final List<Long> initialPids = new ArrayList<>();

    /** The nodes at which a process can stand, by their index among the type's locations. */
    final Map<Node, Integer> locations = new LinkedHashMap<>();

    Supplier<Expr> provided = () -> Expr.constant(1);
    String providedText = "";
    boolean deterministic;

    Proctype(String name, int index, Lexeme place) {
        this.name = name;
        this.index = index;
        this.place = place;
    }

    /** Where a process stands when it is at a labelled node; null if it never does. */
    @Nullable
    Integer locationOf(Node labelled) {
        return locations.get(labelled.isPassage() ? ControlFlow.landing(labelled, false) : labelled);
    }

    List<Integer> locationsWith(Mark mark) {
        return locations.entrySet().stream()
                .filter(location -> location.getKey().marks.contains(mark))
                .map(Map.Entry::getValue)
                .toList();
    }
}
