package dev.everypath.frontends.internal.promela.text;

import dev.everypath.engine.internal.space.Rejection;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Collects mistakes, so that one run reports several. */
public final class Problems {
    private static final int MOST = 10;

    private final List<Problem> found = new ArrayList<>();
    private int count;

    /** How many have been added, whether they were kept or not. */
    public int count() {
        return count;
    }

    /** Keeps at most one for a line: the rest mostly follow from it, or repeat it for each use of an inline. */
    public void add(Problem problem) {
        count++;
        for (Problem known : found) {
            if (known.place().line() == problem.place().line()
                    && known.place()
                            .source()
                            .path()
                            .equals(problem.place().source().path())) {
                return;
            }
        }
        found.add(problem);
        if (found.size() == MOST) {
            rejectIfAny();
        }
    }

    /** Does one piece of work, and keeps its mistake if it has one. */
    public void attempt(Runnable work) {
        try {
            work.run();
        } catch (Problem problem) {
            add(problem);
        }
    }

    /** As {@link #rejectIfAny}, for a mistake after which nothing more can be read. */
    public Rejection fatal(Problem problem) {
        add(problem);
        return rejection();
    }

    public void rejectIfAny() {
        if (!found.isEmpty()) {
            throw rejection();
        }
    }

    private Rejection rejection() {
        Map<String, Integer> fileOrder = new HashMap<>();
        found.forEach(problem -> fileOrder.putIfAbsent(problem.place().source().path(), fileOrder.size()));
        found.sort(Comparator.<Problem>comparingInt(problem ->
                        fileOrder.getOrDefault(problem.place().source().path(), 0))
                .thenComparingInt(problem -> problem.place().offset()));
        Lexeme first = found.get(0).place();
        String text = found.stream().map(Problem::describe).collect(Collectors.joining("\n"));
        return new Rejection(
                found.get(0).kind(),
                first.source().place(first.offset()),
                found.size() == MOST ? text + "\n(stopped after " + MOST + " errors)" : text);
    }
}
