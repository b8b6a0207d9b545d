package dev.everypath.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A Java model is more than its source, and all of it must be the same on each executor and in each attempt. */
class SameModelTest {
    private static final String PROPERTY = "everypath.test.limit";
    private static final Tuning ALL_ON_EXECUTORS = new Tuning(0, 0);

    @TempDir
    Path folder;

    @AfterEach
    void forgetTheProperty() {
        System.clearProperty(PROPERTY);
    }

    @Test
    void aStaticThatDiffersOnAnExecutorIsRefused() throws IOException {
        // Only the copy of the class that is loaded first, which is the driver's, finds the property unset.
        Path model =
                counter("static final int LIMIT = System.setProperty(\"" + PROPERTY + "\", \"\") == null ? 9 : 3;");

        Outcome outcome = Outcome.onSpark(ALL_ON_EXECUTORS, model);

        assertThat(outcome.exitCode()).isEqualTo(2);
        assertThat(outcome.report().at("/error/message").asText()).contains("'Counter.LIMIT' has another value there");
    }

    @Test
    void aCheckpointIsBoundToTheConstantsAndNotToTheDepthBudget() throws IOException {
        Path model = counter("final int LIMIT = Integer.getInteger(\"" + PROPERTY + "\", 3);");
        Path run = folder.resolve("run");
        Outcome.onSpark(Tuning.USUAL, model, "--checkpoint", run, "--budget-depth", 1);

        Outcome same = Outcome.onSpark(Tuning.USUAL, model, "--checkpoint", run, "--resume");
        System.setProperty(PROPERTY, "9");
        Outcome other = Outcome.onSpark(Tuning.USUAL, model, "--checkpoint", run, "--resume");

        assertThat(same.exitCode()).isZero();
        assertThat(other.report().at("/error/message").asText()).contains("another text or instance of Counter");
    }

    @Test
    void aCheckpointIsBoundToTheClassesBehindALink() throws IOException {
        Path classes = Files.createDirectory(folder.resolve("classes"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), classes);
        Path model = counter("");
        Files.writeString(model, Files.readString(model).replace("LIMIT", "Limits.most()"));
        Path run = folder.resolve("run");
        compileLimit(3, classes);
        Outcome first = Outcome.onSpark(Tuning.USUAL, model, "--class-path", link, "--checkpoint", run);
        compileLimit(9, classes);

        Outcome other = Outcome.onSpark(Tuning.USUAL, model, "--class-path", link, "--checkpoint", run, "--resume");

        assertThat(first.exitCode()).isZero();
        assertThat(other.report().at("/error/message").asText()).contains("another text or instance of Counter");
    }

    @Test
    void aModelThatChangesDuringTheSearchIsNotVerified() throws IOException {
        Path model = counter("""
            static final int LIMIT = 3;
            @Action void mark() { if (n == LIMIT) System.setProperty("KEY", ""); }
            @Action void jump() { if (n == 0 && System.getProperty("KEY") != null) n = 9; }
            """.replace("KEY", PROPERTY));

        Outcome outcome = Outcome.onSpark(new Tuning(30, 0), model);

        assertThat(outcome.exitCode()).isEqualTo(3);
        assertThat(outcome.report().at("/search/stop").asText()).contains("other successors the second time");
    }

    private void compileLimit(int limit, Path into) throws IOException {
        Path source = Files.writeString(
                Files.createDirectories(folder.resolve("library")).resolve("Limits.java"),
                "public class Limits { public static int most() { return " + limit + "; } }");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-d", into.toString(), source.toString()))
                .isZero();
    }

    private Path counter(String limit) throws IOException {
        return Files.writeString(folder.resolve("Counter.java"), """
            import dev.everypath.dsl.*;
            @Model(allowDeadlock = true)
            public class Counter {
                int n;
                @Action void up() { if (n < LIMIT) n++; }
                @Invariant boolean small() { return n < 5; }
            """ + limit + "}");
    }
}
