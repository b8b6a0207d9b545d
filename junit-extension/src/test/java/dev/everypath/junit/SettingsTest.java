package dev.everypath.junit;

import static dev.everypath.junit.Outcomes.PASSED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.dsl.Action;
import dev.everypath.dsl.Check;
import dev.everypath.dsl.Everypath;
import dev.everypath.dsl.Fairness;
import dev.everypath.dsl.Model;
import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.space.Strength;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
    /** Either of two lamps may be the one that is switched, for ever. */
    @Model
    static class Lamps {
        boolean left;
        boolean right;

        @Action
        void switchLeft() {
            left = !left;
        }

        @Action
        void switchRight() {
            right = !right;
        }
    }

    static class Cases {
        static Check limited() {
            return Everypath.model(Endless::new).budgetStates(7);
        }

        static Check lamps() {
            return Everypath.model(Lamps::new).ltl("lights", "F left");
        }

        @ModelCheck(Endless.class)
        void unset() {}

        @ModelCheck(value = Endless.class, budgetStates = 5, allowBounded = true)
        void states() {}

        @ModelCheck(value = Endless.class, budgetDepth = 6)
        void depth() {}

        @ModelCheck(value = Endless.class, budgetTime = "50 ms")
        void time() {}

        @ModelCheck(factory = "limited")
        void ofCheck() {}

        @ModelCheck(factory = "limited", budgetStates = 9)
        void overCheck() {}

        @ModelCheck(factory = "lamps")
        void unfair() {}

        @ModelCheck(factory = "lamps", fairness = Fairness.WEAK)
        void fair() {}

        @ModelCheck(factory = "lamps", fairness = Fairness.NONE)
        void neverFair() {}

        @ModelCheck(value = Lamps.class, budgetTime = "30")
        void noUnit() {}

        @ModelCheck(value = Lamps.class, workers = -1)
        void negative() {}

        @ModelCheck(
                value = Lamps.class,
                fairness = {Fairness.WEAK, Fairness.STRONG})
        void twoFairnesses() {}

        @ModelCheck(
                value = Lamps.class,
                budgetStates = 1,
                budgetDepth = 2,
                budgetTime = "3m",
                budgetMemoryMb = 4,
                workers = 5,
                fairness = Fairness.STRONG)
        void everything() {}
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    states    |              |      | 5 states stored       | budgetStates
                    depth     |              |      | beyond depth 6        | budgetDepth
                    time      |              |      | time budget exhausted | budgetTime
                    unset     | budgetStates | 1_1  | 11 states stored      | budgetStates
                    unset     | budgetDepth  | 12   | beyond depth 12       | budgetDepth
                    unset     | budgetTime   | 50ms | time budget exhausted | budgetTime
                    states    | budgetStates | 2    | 5 states stored       | budgetStates
                    ofCheck   | budgetStates | 2    | 7 states stored       | budgetStates
                    ofCheck   | budgetDepth  | 2    | beyond depth 2        | budgetDepth
                    overCheck | budgetStates | 2    | 9 states stored       | budgetStates
                    """)
    void theNearestBudgetEndsTheSearch(String method, String parameter, String value, String reason, String element)
            throws NoSuchMethodException {
        assertThat(run(method, parameter, value).get("positive"))
                .contains(
                        "is inconclusive",
                        reason,
                        "Raise " + ModelCheck.class.getMethod(element).getName() + " in @ModelCheck");
    }

    @Test
    void fairnessComesFromTheElementOrElseTheParameter() {
        assertThat(run("unfair", null, null).get("lights")).contains("set @ModelCheck(fairness = Fairness.WEAK)");
        assertThat(run("fair", null, null)).containsEntry("lights", PASSED);
        assertThat(run("unfair", "fairness", "weak")).containsEntry("lights", PASSED);
        assertThat(run("neverFair", "fairness", "weak").get("lights")).contains("fails");
    }

    @Test
    void everySettingReachesTheSearch() throws NoSuchMethodException {
        SearchOptions expected = new SearchOptions(
                SearchOrder.AUTO, new Budget(1, 2, 180_000, 4 << 20), false, false, 5, true, Strength.STRONG, false);
        Map<String, String> parameters = Map.of(
                "everypath.budgetStates",
                "1",
                "everypath.budgetDepth",
                "2",
                "everypath.budgetTime",
                "180 s",
                "everypath.budgetMemoryMb",
                "4",
                "everypath.workers",
                " 5 ",
                "everypath.fairness",
                "STRONG");

        assertThat(options("everything", Map.of())).isEqualTo(expected);
        assertThat(options("unset", parameters)).isEqualTo(expected);
        assertThat(options("unset", Map.of())).isEqualTo(SearchOptions.defaults());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                    noUnit        |                |      | The element budgetTime of @ModelCheck is '30', but must be a whole number from 1 up with one of the units
                    negative      |                |      | The element workers of @ModelCheck is '-1', but must be a whole number from 1 up
                    twoFairnesses |                |      | The element fairness of @ModelCheck is 'WEAK, STRONG', but must be one of
                    states        | budgetStates   | many | The configuration parameter everypath.budgetStates is 'many', but must be a whole
                    fair          | budgetMemoryMb | 0    | The configuration parameter everypath.budgetMemoryMb is '0'
                    fair          | budgetTime     | 1.5s | The configuration parameter everypath.budgetTime is '1.5s'
                    fair          | fairness       | yes  | The configuration parameter everypath.fairness is 'yes', but must be one of NONE, WEAK and STRONG
                    """)
    void aMalformedValueFailsTheMethod(String method, String parameter, String value, String message) {
        assertThat(run(method, parameter, value))
                .hasSize(1)
                .extractingByKey(method + "()")
                .asString()
                .startsWith(message);
    }

    private static SearchOptions options(String method, Map<String, String> parameters) throws NoSuchMethodException {
        return Setting.resolve(
                Cases.class.getDeclaredMethod(method).getAnnotation(ModelCheck.class),
                SearchOptions.defaults(),
                key -> Optional.ofNullable(parameters.get(key)));
    }

    private static Map<String, String> run(String method, String parameter, String value) {
        return Outcomes.of(Outcomes.select(Cases.class, method)
                .configurationParameters(parameter == null ? Map.of() : Map.of("everypath." + parameter, value)));
    }
}
