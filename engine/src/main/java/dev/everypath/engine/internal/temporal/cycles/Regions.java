package dev.everypath.engine.internal.temporal.cycles;

import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.temporal.graph.Labels;
import dev.everypath.engine.internal.temporal.graph.StateGraph;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What CTL needs to know about the paths that stay within a set of states. The graph must be whole. */
public final class Regions {
    private final StateGraph graph;
    private final boolean deadEndsRepeat;
    private final @Nullable Labels fairnessSets;

    public Regions(StateGraph graph, boolean deadEndsRepeat, @Nullable Labels fairnessSets) {
        this.graph = graph;
        this.deadEndsRepeat = deadEndsRepeat;
        this.fairnessSets = fairnessSets;
    }

    /** Whether some infinite paths may be unfair. */
    public boolean hasFairness() {
        return fairnessSets != null || graph.teams().matter();
    }

    /** The states on the fair cycles within a region. */
    public BitSet fairCycles(BitSet region) {
        Product product = productWithin(region);
        Components components = Components.confined(product);
        Cores cores = new Cores(product);
        try {
            region.stream().forEach(components::admit);
            region.stream().forEach(state -> components.search(state, cores::noteAllIn));
            BitSet onCycle = new BitSet();
            region.stream().filter(cores::contains).forEach(onCycle::set);
            return onCycle;
        } finally {
            components.release();
            cores.release();
        }
    }

    /** A shortest path to a goal, on which each state before the last is in the region. */
    public Optional<Course> path(int[] starts, BitSet region, BitSet goals) {
        Sweep sweep = new Sweep(productWithin(region));
        try {
            sweep.restart(Arrays.stream(starts).asLongStream().toArray());
            long row = sweep.find(node -> true, node -> goals.get(Product.state(node)));
            if (row == Sweep.NONE) {
                return Optional.empty();
            }
            Course course = sweep.courseTo(row);
            course.markShortest();
            return Optional.of(course);
        } finally {
            sweep.release();
        }
    }

    /** A short, fair lasso within the region. */
    public Optional<Course> lasso(int[] starts, BitSet region) {
        return new RunSearch(productWithin(region), SearchOrder.AUTO, Budget.NONE, () -> {}).find(starts);
    }

    /** Whether a fair, infinite run starts in one of these states, or may go on beyond the model's bounds. */
    public boolean hasFairRun(int[] starts) {
        Product product = new Product(graph, Watcher.within(state -> true), deadEndsRepeat, fairnessSets);
        return new RunSearch(product, SearchOrder.AUTO, Budget.NONE, () -> {})
                        .find(starts)
                        .isPresent()
                || product.metCut();
    }

    /** In phase 0, a node has the number of its state. */
    private Product productWithin(BitSet region) {
        return new Product(graph, Watcher.within(region::get), deadEndsRepeat, fairnessSets);
    }
}
