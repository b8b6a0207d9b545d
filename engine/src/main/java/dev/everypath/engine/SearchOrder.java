package dev.everypath.engine;

/**
 * The order in which a search visits states.
 *
 * @since 0.1
 */
public enum SearchOrder {
    /** Breadth first, with a depth-first probe beside it that meets deep errors early. */
    AUTO,
    /** Breadth first: every run shown is a shortest one. */
    BFS,
    /** Depth first. */
    DFS
}
