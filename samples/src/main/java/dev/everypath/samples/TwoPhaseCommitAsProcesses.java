package dev.everypath.samples;

import static dev.everypath.dsl.Formulas.not;

import dev.everypath.dsl.Check;
import dev.everypath.dsl.Condition;
import dev.everypath.dsl.Everypath;
import dev.everypath.dsl.ProcessDefinition;
import dev.everypath.dsl.ProcessSystem;
import dev.everypath.dsl.Values;
import dev.everypath.dsl.Variable;
import dev.everypath.dsl.VariableArray;
import dev.everypath.samples.TwoPhaseCommit.Rm;

/** {@link TwoPhaseCommit} as processes. The transaction manager's state is its location, and so is its message. */
public final class TwoPhaseCommitAsProcesses {
    private TwoPhaseCommitAsProcesses() {}

    public static Check check(int managers) {
        ProcessSystem.Builder system = ProcessSystem.builder("TwoPhaseCommit");
        VariableArray<Rm> rm = system.array("rm", managers, Values.of(Rm.class), Rm.WORKING);
        VariableArray<Boolean> preparedSent = system.array("preparedSent", managers, Values.booleans(), false);
        VariableArray<Boolean> ready = system.array("ready", managers, Values.booleans(), false);

        ProcessDefinition tm = system.process("tm", "init").end("committed", "aborted");
        tm.transition("init", "committed").when(ready.all(each -> each.is(true)));
        tm.transition("init", "aborted");

        for (int r = 0; r < managers; r++) {
            tm.transition("init", "init").when(preparedSent.get(r).is(true)).set(ready.get(r), true);

            Variable<Rm> state = rm.get(r);
            ProcessDefinition manager = system.process("manager" + r, "up");
            manager.transition("up", "up")
                    .named("prepare")
                    .when(state.is(Rm.WORKING))
                    .set(state, Rm.PREPARED)
                    .set(preparedSent.get(r), true);
            manager.transition("up", "up")
                    .named("refuse")
                    .when(state.is(Rm.WORKING))
                    .set(state, Rm.ABORTED);
            manager.transition("up", "up")
                    .named("receiveCommit")
                    .when(tm.at("committed"))
                    .set(state, Rm.COMMITTED);
            manager.transition("up", "up")
                    .named("receiveAbort")
                    .when(tm.at("aborted"))
                    .set(state, Rm.ABORTED);
        }

        Condition split = rm.any(each -> each.is(Rm.COMMITTED)).and(rm.any(each -> each.is(Rm.ABORTED)));
        return Everypath.model(system.build())
                .invariant("consistent", not(split))
                .reach("allCommitted", rm.all(each -> each.is(Rm.COMMITTED)))
                .reach("allAborted", rm.all(each -> each.is(Rm.ABORTED)));
    }
}
