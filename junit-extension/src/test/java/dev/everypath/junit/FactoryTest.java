package dev.everypath.junit;

import static dev.everypath.junit.Outcomes.PASSED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.dsl.Check;
import dev.everypath.dsl.Everypath;
import dev.everypath.dsl.KripkeStructure;
import dev.everypath.engine.PropertyResult;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FactoryTest {
    static class Base {
        static Counter counter(int period) {
            return new Counter(period, 99);
        }
    }

    static class Cases extends Base {
        static Check link() {
            KripkeStructure link = KripkeStructure.builder("link")
                    .initial("idle")
                    .transition("idle", "sent")
                    .transition("sent", "sent")
                    .build();
            return Everypath.model(link).ltl("sends", "F sent").ctl("returns", "AG EF idle");
        }

        static Check narrowed() {
            return Everypath.model(() -> new Counter(4, 99)).only("moves").invariant("belowFour", "count < 4");
        }

        static Check wrongCondition() {
            return Everypath.model(() -> new Counter(4, 99)).invariant("typo", "cont < 4");
        }

        static String text() {
            return "Counter";
        }

        static Counter nothing() {
            return null;
        }

        static Counter failing() {
            throw new IllegalStateException("no cluster");
        }

        Counter ofInstance() {
            return counter(3);
        }

        @ModelCheck(factory = "counter", args = "3")
        @ModelCheck(factory = "counter", args = "4", violates = "small")
        void sizes() {}

        @ModelCheck(factory = "link")
        void link(PropertyResult result) {
            assertThat(result.id()).isEqualTo("sends");
        }

        @ModelCheck(factory = "dev.everypath.junit.FactoryTest$Base#counter", args = "3")
        void qualified() {}

        @ModelCheck(factory = "narrowed", violates = "small")
        void violatesWhatIsLeftOut() {}

        @ModelCheck(factory = "wrongCondition")
        void badCheck() {}

        @ModelCheck(factory = "countr")
        void misspelt() {}

        @ModelCheck(factory = "Models#counter")
        void noClass() {}

        @ModelCheck(factory = "counter", args = "three")
        void badArgument() {}

        @ModelCheck(factory = "ofInstance")
        void notStatic() {}

        @ModelCheck(factory = "text")
        void notAModel() {}

        @ModelCheck(factory = "nothing")
        void returnsNull() {}

        @ModelCheck(factory = "failing")
        void fails() {}

        @ModelCheck(value = Counter.class, factory = "counter")
        void twoModels() {}
    }

    @Test
    void anInheritedFactoryTakesTheArguments() {
        Map<String, String> outcomes = Outcomes.of(Cases.class, "sizes");
        assertThat(outcomes).hasSize(8).containsKeys("counter(3): small", "counter(4): small");
        assertThat(outcomes.values()).containsOnly(PASSED);
    }

    @Test
    void aCheckBringsItsOwnProperties() {
        Map<String, String> outcomes = Outcomes.of(Cases.class, "link");
        assertThat(outcomes).containsOnlyKeys("sends", "returns").containsEntry("sends", PASSED);
        assertThat(outcomes.get("returns")).startsWith("Property 'returns' (AG EF idle) fails");
    }

    @Test
    void aFactoryCanBeInAnotherClass() {
        assertThat(Outcomes.of(Cases.class, "qualified").values()).hasSize(4).containsOnly(PASSED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                    violatesWhatIsLeftOut | there is no property 'small'
                    badCheck              | cont
                    misspelt              | returns a model or a Check; did you mean 'counter'
                    noClass               | there is no class 'Models'. Name it in full
                    badArgument           | takes the arguments (three). The args of @ModelCheck must fit exactly one of: counter(int)
                    notStatic             | The factory ofInstance() must be static
                    notAModel             | The factory text() returned a java.lang.String. It must return
                    returnsNull           | The factory nothing() returned null
                    fails                 | no cluster
                    twoModels             | has the class Counter and the factory 'counter'
                    """)
    void aMistakeFailsTheMethod(String method, String message) {
        assertThat(Outcomes.of(Cases.class, method))
                .hasSize(1)
                .extractingByKey(method + "()")
                .asString()
                .contains(message);
    }
}
