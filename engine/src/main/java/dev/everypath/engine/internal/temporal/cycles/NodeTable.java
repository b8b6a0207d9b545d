package dev.everypath.engine.internal.temporal.cycles;

import dev.everypath.engine.internal.store.IntPages;
import java.util.Arrays;

/** An int for each node of a product, zero at first. */
final class NodeTable {
    private final IntPages[] byPhase;
    private long reserved;

    NodeTable(Product product) {
        byPhase = new IntPages[product.watcher.phases()];
        Arrays.setAll(byPhase, phase -> new IntPages(product.graph.ledger()));
    }

    int get(long node) {
        return byPhase[Product.phase(node)].get(Product.state(node));
    }

    void set(long node, int value) {
        byPhase[Product.phase(node)].set(Product.state(node), value);
    }

    void increment(long node) {
        byPhase[Product.phase(node)].increment(Product.state(node));
    }

    int getAndAdd(long node, int amount) {
        return byPhase[Product.phase(node)].getAndAdd(Product.state(node), amount);
    }

    int getAndSetBits(long node, int bits) {
        return byPhase[Product.phase(node)].getAndSetBits(Product.state(node), bits);
    }

    int getAndClearBits(long node, int bits) {
        return byPhase[Product.phase(node)].getAndClearBits(Product.state(node), bits);
    }

    /** Lets several workers use the nodes of so many states. */
    void reserve(int states) {
        if (states > reserved) {
            reserved = 2L * states;
            for (IntPages pages : byPhase) {
                pages.reserve(reserved);
            }
        }
    }

    void release() {
        reserved = 0;
        for (IntPages pages : byPhase) {
            pages.release();
        }
    }
}
