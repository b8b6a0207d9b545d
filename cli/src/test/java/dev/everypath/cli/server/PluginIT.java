package dev.everypath.cli.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.everypath.mcp.internal.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The plugin's manifests start a server, and what its skill says is true of that. */
class PluginIT {
    private static final Path PLUGIN = Path.of("../mcp/plugin");

    @TempDir
    Path sessions;

    @ParameterizedTest
    @CsvSource({"plugin.json, mcp.json", ".claude-plugin/plugin.json, mcp/servers.json"})
    void aManifestStartsAServerOfItsOwnVersion(String manifest, String servers) throws IOException {
        JsonNode server = read(servers).at("/mcpServers/everypath");
        Object[] arguments = Json.strings(server.path("args")).stream()
                .map(word -> word.equals(".everypath") ? sessions : word)
                .toArray();

        assertThat(PLUGIN.resolve(server.path("command").asText().replaceFirst("^\\$\\{\\w+}/", "")))
                .isExecutable();
        try (Agent agent = new Agent(
                Stream.concat(Stream.of(arguments), Stream.of("--cleanup")).toArray())) {
            assertThat(agent.client.getServerInfo().version())
                    .isIn(read(manifest).path("version").asText(), "unpackaged");
        }
    }

    @Test
    void theSkillNamesRealToolsAndItsModelsDoAsItSays() throws IOException {
        String skill = Files.readString(PLUGIN.resolve("skills/model-check/SKILL.md"));
        String examples = Files.readString(PLUGIN.resolve("skills/model-check/references/models.md"));

        try (Agent agent = new Agent("serve", "--session-dir", sessions, "--allow-java")) {
            assertThat(agent.client.listTools().tools().stream().map(tool -> tool.name()))
                    .containsAll(Pattern.compile("mc_\\w+")
                            .matcher(skill)
                            .results()
                            .map(name -> name.group())
                            .toList());
            assertThat(Pattern.compile("(?s)```(\\w+)\n(.*?)```")
                            .matcher(examples)
                            .results()
                            .map(block -> agent.call(
                                            "mc_check",
                                            "source: {kind: ?, text: ?}",
                                            block.group(1).replace("json", "petri"),
                                            block.group(2))
                                    .path("verdict")
                                    .asText()))
                    .containsExactly("violated", "verified", "verified");
        }
    }

    private static JsonNode read(String file) throws IOException {
        return Agent.JSON.readTree(PLUGIN.resolve(file).toFile());
    }
}
