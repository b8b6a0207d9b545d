package com.example;

import dev.everypath.dsl.Action;
import dev.everypath.dsl.IndexOf;
import dev.everypath.dsl.Invariant;
import dev.everypath.dsl.Ltl;
import dev.everypath.dsl.Model;
import dev.everypath.dsl.Proposition;

@Model(allowDeadlock = true)
@Ltl(name = "staysCounted", value = "G (counted -> G counted)")
class LostUpdate {
    int counter;
    final int[] read = new int[2];
    final int[] step = new int[2];

    @Action
    boolean load(@IndexOf("step") int thread) {
        if (step[thread] != 0) return false;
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

    @Proposition
    boolean counted() {
        return counter > 0;
    }
}
