package dev.everypath.frontends.internal.promela;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.frontends.internal.promela.Answer.Outcome;
import dev.everypath.frontends.internal.promela.random.Construct;
import dev.everypath.frontends.internal.promela.random.RandomModel;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What random models show without SPIN. */
class RandomPromelaTest {
    private static final int MOST_STATES = 2000;

    private final List<RandomModel> models =
            LongStream.rangeClosed(1, 500).mapToObj(RandomModel::of).toList();

    @Test
    void everyConstructIsDrawn() {
        assertThat(models.stream().flatMap(model -> model.constructs().stream()).distinct())
                .containsExactlyInAnyOrder(Construct.values());
    }

    /** Takes the language's words from the parser, so that a new one cannot be forgotten. */
    @Test
    void everyKeywordAndOperatorIsWritten() {
        String text = models.stream().map(RandomModel::toString).collect(Collectors.joining());

        assertThat(IntStream.rangeClosed(1, PromelaParser.VOCABULARY.getMaxTokenType())
                        .mapToObj(PromelaParser.VOCABULARY::getLiteralName)
                        .filter(Objects::nonNull)
                        .map(quoted -> quoted.substring(1, quoted.length() - 1)))
                .filteredOn(word -> !occurs(word, text))
                .containsExactlyInAnyOrder("hidden", "pc_value");
    }

    @Test
    void theCompilerAgreesWithTheInterpreter(@TempDir Path folder) throws IOException {
        int complete = 0;
        for (RandomModel model : models.subList(0, 30)) {
            PromelaModel read = Promela.read(model, folder);
            Answer interpreted = Answer.interpreted(read, MOST_STATES);
            if (interpreted.outcome() == Outcome.COMPLETE) {
                assertThat(Answer.compiled(read, 2 * MOST_STATES))
                        .as("%s", model)
                        .isEqualTo(interpreted);
                complete++;
            }
        }
        assertThat(complete).isGreaterThan(10);
    }

    private static boolean occurs(String word, String text) {
        return word.matches("\\w+")
                ? Pattern.compile("\\b" + word + "\\b").matcher(text).find()
                : text.contains(word);
    }
}
