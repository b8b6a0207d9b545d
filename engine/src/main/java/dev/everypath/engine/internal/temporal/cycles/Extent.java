package dev.everypath.engine.internal.temporal.cycles;

/** How much of a product a search has seen. */
public record Extent(long nodes, long transitions, long depth) {
    public Extent plus(Extent other) {
        return new Extent(nodes + other.nodes, transitions + other.transitions, Math.max(depth, other.depth));
    }
}
