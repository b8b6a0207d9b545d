package dev.everypath.samples.tutorial;

import dev.everypath.dsl.Model;

/** Takes a value only from the reader that missed last, and from none after an eviction. */
@Model(allowDeadlock = true)
public class LeasedCache extends CacheAside {
    static final int NOBODY = -1;

    int lease = NOBODY;

    public LeasedCache(int readers) {
        super(readers);
    }

    @Override
    boolean miss(int reader) {
        lease = reader;
        return super.miss(reader);
    }

    @Override
    boolean evict() {
        lease = NOBODY;
        return super.evict();
    }

    @Override
    boolean accepts(int reader) {
        return lease == reader;
    }
}
