package dev.everypath.frontends.internal.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Fuzzes each target with Jazzer, in a process of its own. The corpus, the log and any findings stay in {@code target/fuzz}. */
@EnabledIfSystemProperty(named = "everypath.fuzz.seconds", matches = "\\d+")
class JazzerTest {
    static Stream<Target> targets() {
        String only = System.getProperty("everypath.fuzz.target");
        return only == null ? Stream.of(Target.values()) : Stream.of(Target.valueOf(only));
    }

    @ParameterizedTest
    @MethodSource("targets")
    void findsNothing(Target target) throws IOException, InterruptedException {
        Path folder = Path.of("target/fuzz", target.name());
        Path corpus = Files.createDirectories(folder.resolve("corpus"));
        Mutator mutator = new Mutator(target.seeds(), 0);
        List<String> seeds = Stream.concat(
                        target.seeds().stream(),
                        Stream.generate(mutator::next)
                                .filter(text -> text.length() < 20_000)
                                .limit(200))
                .toList();
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(corpus.resolve("seed-" + i), seeds.get(i).getBytes(UTF_8));
        }
        Path words = Files.write(
                folder.resolve("words"),
                mutator.vocabulary().stream()
                        .map(word -> '"' + HexFormat.of().withPrefix("\\x").formatHex(word.getBytes(UTF_8)) + '"')
                        .toList());
        Path log = folder.resolve("log");
        Process jazzer = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx1g",
                        "-Xss16m",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-Deverypath.interpret=small",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "com.code_intelligence.jazzer.Jazzer",
                        "--target_class=" + JazzerEntry.class.getName(),
                        "--target_args=" + target,
                        "--instrumentation_includes=dev.everypath.frontends.**",
                        "--instrumentation_excludes=dev.everypath.frontends.internal.fuzz.**",
                        "--custom_hook_includes=dev.everypath.frontends.**",
                        "--keep_going=20",
                        "--reproducer_path=" + folder,
                        "-artifact_prefix=" + folder + File.separator,
                        "-dict=" + words,
                        "-max_total_time=" + Integer.getInteger("everypath.fuzz.seconds"),
                        "-timeout=30",
                        "-print_final_stats=1",
                        corpus.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();

        assertThat(jazzer.waitFor()).as("the exit code; see %s", log).isZero();
        assertThat(Files.readAllLines(log, ISO_8859_1))
                .as("%s", log)
                .noneMatch(line -> line.startsWith("== Java Exception"));
    }
}
