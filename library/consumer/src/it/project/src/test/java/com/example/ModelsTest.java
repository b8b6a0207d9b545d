package com.example;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.PropertyResult;
import dev.everypath.junit.ModelCheck;

/** Between them, these use JavaPoet, ASM, ANTLR and Jackson. */
class ModelsTest {
    @ModelCheck(value = LostUpdate.class, violates = "bothCount")
    void java(PropertyResult result) {
        result.counterexample().ifPresent(run -> assertThat(run.steps()).hasSize(4));
    }

    @ModelCheck(file = "counter.pml")
    void promela() {}

    @ModelCheck(file = "one-way.json", violates = "deadlock")
    void net() {}
}
