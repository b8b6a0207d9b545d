package dev.everypath.engine.internal.temporal.cycles;

import dev.everypath.engine.internal.store.IntPages;
import java.util.Arrays;

/** An int for each node of a product, zero at first. */
final class NodeTable {
    private final IntPages[] byPhase;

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

    void release() {
        for (IntPages pages : byPhase) {
            pages.release();
        }
    }
}
