package dev.everypath.frontends.internal.petri;

import static dev.everypath.frontends.internal.Checks.place;
import static dev.everypath.frontends.internal.Checks.pnml;
import static dev.everypath.frontends.internal.Checks.sweep;
import static dev.everypath.frontends.internal.Checks.transition;
import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.Status;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.Stop;
import java.util.List;
import org.junit.jupiter.api.Test;

class UnboundedNetTest {
    private static final String PRODUCER = place("idle", 1)
            + place("busy", 0)
            + place("pile", 0)
            + transition("begin", "idle", "busy")
            + transition("deliver", "busy", "idle pile");

    @Test
    void namesThePlaceAndTheFirings() {
        Report report = sweep(pnml(PRODUCER));
        assertThat(report.search().stop()).isEqualTo(Stop.UNBOUNDED);
        assertThat(report.property("deadlock").status()).isEqualTo(Status.INCONCLUSIVE);
        assertThat(report.property("deadlock").reason().orElseThrow())
                .matches(".*firing (begin, deliver|deliver, begin) again and again adds ever more tokens to 'pile'");
    }

    @Test
    void growthThatInhibitsItselfProvesNothing() {
        Report report = sweep(pnml(PRODUCER + "<inhibitorArc source='pile' target='begin' weight='100000'/>"));
        assertThat(report.isComplete()).isTrue();
        assertThat(report.states()).isEqualTo(200_001);
    }

    @Test
    void anInhibitorElsewhereDoesNotHideGrowth() {
        Report report = sweep(pnml(PRODUCER + "<inhibitorArc source='busy' target='begin'/>"));
        assertThat(report.search().stop()).isEqualTo(Stop.UNBOUNDED);
    }

    @Test
    void aDisabledTwinDoesNotStandInForAnInhibitedFiring() {
        String twin = place("never", 0) + transition("twin", "idle never", "busy never");
        Report report = sweep(pnml(PRODUCER + twin + "<inhibitorArc source='pile' target='begin' weight='100000'/>"));
        assertThat(report.isComplete()).isTrue();
    }

    @Test
    void anEvidentlyBoundedNetNeedsNoTest() {
        assertThat(pnml(place("p", 1) + transition("t", "p", "p"))
                        .stateSpace(List.of())
                        .growthTest())
                .isEmpty();
    }
}
