package dev.everypath.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Unpacks the archive under a path with spaces, and runs it from another folder. */
@DisabledOnOs(OS.WINDOWS)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ArchiveIT {
    private static final String VERSION = System.getProperty("everypath.version");
    private static final String NAME = "everypath-" + VERSION;
    private static final Path RELEASE = Path.of("target/release").toAbsolutePath();

    private record Outcome(int exit, String out, String err) {}

    private Path work;
    private Path home;
    private Path link;

    @BeforeAll
    void unpack(@TempDir Path folder) throws Exception {
        work = Files.createDirectory(folder.resolve("my work"));
        Path programs = Files.createDirectory(folder.resolve("my programs"));
        Outcome tar = run("tar", "-xzf", RELEASE.resolve(NAME + ".tar.gz"), "-C", programs);
        assertThat(tar.exit()).as(tar.err()).isZero();
        home = programs.resolve(NAME);
        link = Files.createSymbolicLink(work.resolve("ep"), work.relativize(home.resolve("bin/everypath")));
    }

    @Test
    void theFirstUseMakesAClassArchiveAndLeavesTheInstallationAlone() throws Exception {
        List<Path> installed = filesIn(home);
        Path cache = work.resolveSibling("cache");
        Path loaded = work.resolve("loaded");

        Outcome check = run(
                Map.of(
                        "EVERYPATH_CACHE",
                        cache.toString(),
                        "EVERYPATH_JAVA_OPTS",
                        "-Xlog:class+load:file=loaded::filecount=0"),
                link,
                "check",
                home.resolve("samples/promela/ticket-lock.pml"),
                "-D",
                "RACY");

        assertThat(check.exit()).as(check.err()).isEqualTo(1);
        assertThat(check.out()).contains("violated");
        assertThat(loaded).content().contains("dev.everypath.cli.internal.Main source: shared objects file");
        assertThat(cache).isDirectoryContaining("glob:**.jsa");
        assertThat(filesIn(home)).isEqualTo(installed);
    }

    @Test
    void checksAJavaModelWhereNoCacheCanBeMade() throws Exception {
        Outcome check = run(
                Map.of("EVERYPATH_CACHE", home.resolve("LICENSE/cache").toString()),
                link,
                "check",
                home.resolve("samples/src/main/java/dev/everypath/samples/TwoPhaseCommit.java"),
                "--arg",
                2);

        assertThat(check.err()).isEmpty();
        assertThat(check.exit()).isZero();
        assertThat(check.out()).contains("verified");
    }

    @Test
    void graphFindsItsLayoutLibrary() throws Exception {
        Outcome graph = run(link, "graph", home.resolve("samples/small/lift.ts"), "--output", "lift.svg");

        assertThat(graph.exit()).as(graph.err()).isZero();
        assertThat(work.resolve("lift.svg")).content().contains("<svg");
    }

    @Test
    void thePluginStartsTheServer() throws Exception {
        Process server = command(Map.of(), home.resolve("mcp/plugin/scripts/launch"), "serve", "--cleanup")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (var requests = server.outputWriter()) {
            requests.write("""
                    {"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {"protocolVersion": "2025-11-25", \
                    "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}}
                    """);
            requests.flush();

            JsonNode reply = new ObjectMapper().readTree(server.inputReader().readLine());

            assertThat(reply.at("/result/serverInfo/version").asText()).isEqualTo(VERSION);
        } finally {
            server.destroy();
        }
    }

    @Test
    void mcdWorksThroughALink() throws Exception {
        Outcome version = run(Files.createSymbolicLink(work.resolve("mcd"), home.resolve("bin/mcd")), "version");

        assertThat(version.exit()).as(version.err()).isZero();
        assertThat(version.out()).startsWith("mcd ");
    }

    @Test
    void anOldJavaIsNotTakenForAViolation() throws Exception {
        Path java = Files.createDirectories(work.resolve("old jdk/bin")).resolve("java");
        Files.writeString(java, "#!/bin/sh\necho 'openjdk version \"11.0.2\" 2019-01-15' >&2\n");
        assertThat(java.toFile().setExecutable(true)).isTrue();

        Outcome refused = run(Map.of("JAVA_HOME", work.resolve("old jdk").toString()), link, "--version");

        assertThat(refused.exit()).isEqualTo(70);
        assertThat(refused.err()).contains("JDK 17 or later");
    }

    @Test
    void completionKnowsTheCommandsAndTheirOptions() {
        assertThat(home.resolve("completion/everypath.bash")).content().contains("simulate", "--budget-states");
    }

    @Test
    void theNoticesNameEveryJar() throws IOException {
        List<String> others = filesIn(home.resolve("lib")).stream()
                .map(jar -> jar.getFileName().toString().replaceFirst("-\\d.*", ""))
                .filter(name -> !name.startsWith("everypath-"))
                .map(name -> "`" + name + "`")
                .toList();

        assertThat(others).contains("`asm`");
        assertThat(home.resolve("THIRD-PARTY-NOTICES.md")).content().contains(others);
    }

    @Test
    void theBillOfMaterialsHasTheHashOfEveryJar() throws Exception {
        Path bill = home.resolve(NAME + ".cdx.json");
        // The plugin makes none in an offline build.
        assumeTrue(Files.exists(bill) || !Boolean.getBoolean("everypath.offline"));
        List<String> hashes = new ArrayList<>();
        for (Path jar : filesIn(home.resolve("lib"))) {
            hashes.add(sha256(jar));
        }

        assertThat(new ObjectMapper().readTree(bill.toFile()).path("components").findValuesAsText("content"))
                .containsAll(hashes);
    }

    @Test
    void theSumsAreThoseOfTheArchives() throws Exception {
        List<String> sums = Files.readAllLines(RELEASE.resolve("SHA256SUMS"));

        for (String archive : List.of(NAME + ".tar.gz", NAME + ".zip")) {
            assertThat(sums).contains(sha256(RELEASE.resolve(archive)) + " *" + archive);
        }
    }

    private static String sha256(Path file) throws Exception {
        return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(file)));
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    private Outcome run(Object... words) throws IOException, InterruptedException {
        return run(Map.of(), words);
    }

    private Outcome run(Map<String, String> variables, Object... words) throws IOException, InterruptedException {
        Path out = work.resolve("out");
        Path err = work.resolve("err");
        int exit = command(variables, words)
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start()
                .waitFor();
        return new Outcome(exit, Files.readString(out), Files.readString(err));
    }

    private ProcessBuilder command(Map<String, String> variables, Object... words) {
        ProcessBuilder command =
                new ProcessBuilder(Stream.of(words).map(String::valueOf).toList()).directory(work.toFile());
        Map<String, String> environment = command.environment();
        environment.keySet().removeIf(name -> name.contains("JAVA"));
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        environment.put("EVERYPATH_CACHE", "none");
        environment.putAll(variables);
        return command;
    }
}
