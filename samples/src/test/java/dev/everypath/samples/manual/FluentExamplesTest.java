package dev.everypath.samples.manual;

import static dev.everypath.dsl.Formulas.always;
import static dev.everypath.dsl.Formulas.condition;
import static dev.everypath.dsl.Formulas.eventually;
import static dev.everypath.dsl.Formulas.everyPath;
import static dev.everypath.dsl.Formulas.not;
import static dev.everypath.dsl.Formulas.somePath;
import static dev.everypath.junit.EverypathAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.dsl.Buchi;
import dev.everypath.dsl.Channel;
import dev.everypath.dsl.Condition;
import dev.everypath.dsl.Everypath;
import dev.everypath.dsl.KripkeStructure;
import dev.everypath.dsl.PetriNet;
import dev.everypath.dsl.ProcessDefinition;
import dev.everypath.dsl.ProcessSystem;
import dev.everypath.dsl.RunningCheck;
import dev.everypath.dsl.TransitionSystem;
import dev.everypath.dsl.Values;
import dev.everypath.dsl.Variable;
import dev.everypath.engine.Result;
import dev.everypath.engine.Status;
import java.time.Duration;
import java.util.List;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;

class FluentExamplesTest {
    record Account(int balance, int approved) {}

    private final TransitionSystem<Account> account = TransitionSystem.builder("account", new Account(10, 0))
            .action(
                    "approve",
                    List.of(4, 7),
                    (s, amount) -> amount <= s.balance() && s.approved() < 10,
                    (s, amount) -> new Account(s.balance(), s.approved() + amount))
            .action("pay", s -> s.approved() > 0, s -> new Account(s.balance() - s.approved(), 0))
            .terminal(s -> s.approved() == 0)
            .invariant("covered", s -> s.balance() >= 0)
            .build();

    private final PetriNet mutex = PetriNet.builder("mutex")
            .place("idle", 2)
            .place("lock", 1)
            .place("busy", 0)
            .transition("enter", arcs -> arcs.take("idle").take("lock").give("busy"))
            .transition("leave", arcs -> arcs.take("busy").give("idle").give("lock"))
            .build();

    @Test
    void lambdas() {
        Manual.assertShows("docs/fluent-api.md", Manual.printedBy(() -> {
            System.out.println(Everypath.explain(Everypath.model(account).check()));
        }));
    }

    @Test
    void processes() {
        enum Kind {
            REQUEST,
            REPLY
        }

        ProcessSystem.Builder rpc = ProcessSystem.builder("rpc");
        Channel calls = rpc.channel("calls", 1, Values.of(Kind.class), Values.range(0, 3));
        Channel replies = rpc.channel("replies", 0, Values.of(Kind.class));

        ProcessDefinition client = rpc.process("client", "idle").end("idle");
        client.transition("idle", "waiting").send(calls, Kind.REQUEST, 2);
        client.transition("waiting", "idle").receive(replies, Kind.REPLY);

        ProcessDefinition server = rpc.process("server", "ready").end("ready");
        Variable<Integer> job = server.variable("job", Values.range(0, 3), 0);
        server.transition("ready", "working").receive(calls, Kind.REQUEST, job).asserting(job.atLeast(1));
        server.transition("working", "working").when(job.greaterThan(0)).set(job, job.minus(1));
        server.transition("working", "ready").when(job.is(0)).send(replies, Kind.REPLY);

        Result result = Everypath.model(rpc.build())
                .ltl("answered", client.at("waiting").leadsTo(client.at("idle")))
                .check();

        assertThat(result).isVerified();
    }

    @Test
    void aNet() {
        Result result = Everypath.model(mutex)
                .invariant("exclusive", mutex.tokens("busy").atMost(1))
                .ctl("live", everyPath().always(somePath().eventually(mutex.fireable("enter"))))
                .check();

        assertThat(result).isVerified();
        Result reduced = Everypath.model(mutex).withReduction().check();
        assertThat(reduced).isVerified();
    }

    @Test
    void typedFormulas() {
        Condition approved = account.condition("approved", s -> s.approved() > 0);
        Condition covered = condition("covered");

        Result result = Everypath.model(account)
                .ltl("settles", always(approved.implies(eventually(not(approved)))))
                .ctl("canFail", somePath().eventually(not(covered)))
                .check();

        assertThat(result).verifies("settles").verifies("canFail");
    }

    @Test
    void insideAnApplication() {
        Logger log = Logger.getAnonymousLogger();
        log.setUseParentHandlers(false);

        RunningCheck running = Everypath.model(account)
                .budgetTime(Duration.ofMinutes(1))
                .onProgress(progress -> log.info(progress.states() + " states"))
                .onViolation(verdict -> log.warning(verdict.id() + " fails"))
                .start();

        running.completion().thenAccept(result -> log.info(Everypath.explain(result)));
        running.cancel();

        assertThat(running.await().property("covered").status()).isIn(Status.VIOLATED, Status.INCONCLUSIVE);
    }

    @Test
    void anAutomaton() {
        Buchi protocol = Buchi.overLetters()
                .initial("idle")
                .accepting("idle", "busy")
                .edge("idle", "request", "busy")
                .edge("busy", "retry", "busy")
                .edge("busy", "grant", "idle")
                .build();

        assertThat(Manual.printedBy(() -> {
                    protocol.intersect(Buchi.ofLtl("!G (request -> F grant)"))
                            .acceptedWord()
                            .ifPresent(System.out::println); // {request} then for ever {retry}
                }))
                .isEqualToIgnoringNewLines("{request} then for ever {retry}");
    }

    @Test
    void aKripkeStructure() {
        KripkeStructure link = KripkeStructure.builder("link")
                .initial("idle")
                .transition("idle", "sent")
                .transition("sent", "lost")
                .transition("lost", "sent")
                .transition("sent", "idle")
                .proposition("busy", "sent", "lost")
                .fairnessSet("delivers", "idle")
                .build();

        Result result =
                Everypath.model(link).ltl("finishes", "G (busy -> F idle)").check();

        assertThat(result).verifies("finishes");
    }
}
