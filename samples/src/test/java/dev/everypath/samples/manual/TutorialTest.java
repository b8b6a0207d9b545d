package dev.everypath.samples.manual;

import dev.everypath.dsl.Everypath;
import dev.everypath.junit.ModelCheck;
import dev.everypath.samples.tutorial.CacheAside;
import dev.everypath.samples.tutorial.FlaggedCache;
import dev.everypath.samples.tutorial.LeasedCache;
import org.junit.jupiter.api.Test;

class TutorialTest {
    /** It fails on purpose, so it is not run by itself. */
    static class FirstTry {
        @ModelCheck(value = CacheAside.class, args = "1")
        void cacheAside() {}
    }

    @Test
    void theFirstModelFailsAsShown() {
        Manual.assertShows("docs/tutorial.md", Manual.failureOf(FirstTry.class));
    }

    @ModelCheck(value = FlaggedCache.class, args = "1")
    @ModelCheck(value = FlaggedCache.class, args = "2", violates = "fresh")
    void aFlagIsEnoughForOneReaderOnly() {}

    @ModelCheck(value = LeasedCache.class, args = "3")
    void aLeaseKeepsItFresh() {}

    @Test
    void theFixesReadAsShown() {
        Manual.assertShows(
                "docs/tutorial.md",
                Everypath.explain(Everypath.model(() -> new FlaggedCache(2)).check()));
        Manual.assertShows(
                "docs/tutorial.md",
                Everypath.explain(Everypath.model(() -> new LeasedCache(3)).check()));
    }
}
