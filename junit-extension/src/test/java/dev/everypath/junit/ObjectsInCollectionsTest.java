package dev.everypath.junit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.dsl.Action;
import dev.everypath.dsl.Conformance;
import dev.everypath.dsl.Everypath;
import dev.everypath.dsl.LogValidator;
import dev.everypath.dsl.Model;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A run lists these one cell at a time, and a comparison must put them together again. */
class ObjectsInCollectionsTest {
    static class Drawer {
        int size = 1;
    }

    @Model
    static class Desk {
        final Map<Integer, Drawer> drawers = new HashMap<>();
        final Map<Integer, Drawer> spare = new HashMap<>();
        final List<int[]> rows = new ArrayList<>();

        @Action
        void fill() {
            drawers.put(0, new Drawer());
            rows.add(new int[1]);
            rows.add(new int[0]);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "drawers": {"0": {"size": 1}}   | true
            "drawers": [{"size": 1}]        | false
            "drawers[1]": null              | true
            "drawers[0]": {"size": 1}       | true
            "drawers[0]": []                | false
            "spare": {}                     | true
            "spare": []                     | true
            "spare[0]": null                | true
            "rows": [[0], []]               | true
            "rows": [[0]]                   | false
            "rows[2]": null                 | false
            """)
    void eachIsComparedAsWhatItIs(String shown, boolean conforms) {
        Conformance result = LogValidator.of(Everypath.model(Desk::new))
                .validate(new StringReader("{\"action\": \"fill\", \"state\": {" + shown + "}}"));

        assertThat(result.outcome())
                .as("%s", result)
                .isEqualTo(conforms ? Conformance.Outcome.CONFORMS : Conformance.Outcome.DEVIATES);
    }
}
