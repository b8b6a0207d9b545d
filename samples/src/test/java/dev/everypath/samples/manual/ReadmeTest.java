package dev.everypath.samples.manual;

import dev.everypath.dsl.Action;
import dev.everypath.dsl.IndexOf;
import dev.everypath.dsl.Invariant;
import dev.everypath.dsl.Model;
import dev.everypath.junit.ModelCheck;
import org.junit.jupiter.api.Test;

class ReadmeTest {
    @Model(allowDeadlock = true)
    static class LostUpdate { // The fields are the state, and each action is one atomic step.
        int counter;
        final int[] read = new int[2], step = new int[2];

        @Action
        boolean load(@IndexOf("step") int thread) {
            if (step[thread] != 0) return false; // not enabled
            read[thread] = counter;
            step[thread] = 1;
            return true;
        }

        @Action
        boolean store(@IndexOf("step") int thread) {
            if (step[thread] != 1) return false;
            counter = read[thread] + 1;
            step[thread] = 2;
            return true;
        }

        @Invariant
        boolean bothCount() {
            return step[0] + step[1] < 4 || counter == 2;
        }
    }

    /** It fails on purpose, so it is not run by itself. */
    static class LostUpdateTest {
        @ModelCheck(LostUpdate.class)
        void noUpdateIsLost() {}
    }

    @Test
    void theTestFailsAsShown() {
        Manual.assertShows("README.md", Manual.failureOf(LostUpdateTest.class));
    }
}
