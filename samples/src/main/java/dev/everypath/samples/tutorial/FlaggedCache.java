package dev.everypath.samples.tutorial;

import dev.everypath.dsl.Model;

/** Takes a value only if there has been a miss since the last eviction. That is enough for one reader. */
@Model(allowDeadlock = true)
public class FlaggedCache extends CacheAside {
    boolean expectsAValue;

    public FlaggedCache(int readers) {
        super(readers);
    }

    @Override
    boolean miss(int reader) {
        expectsAValue = true;
        return super.miss(reader);
    }

    @Override
    boolean evict() {
        expectsAValue = false;
        return super.evict();
    }

    @Override
    boolean accepts(int reader) {
        return expectsAValue;
    }
}
