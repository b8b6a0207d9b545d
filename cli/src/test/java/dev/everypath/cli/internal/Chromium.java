package dev.everypath.cli.internal;

import static dev.everypath.cli.Installed.onPath;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.everypath.frontends.internal.source.JsonReader;
import dev.everypath.frontends.internal.source.JsonValue;
import dev.everypath.frontends.internal.source.Source;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The system's Chromium without a window, steered by WebDriver through the system's chromedriver. */
final class Chromium implements AutoCloseable {
    static final String LEFT = "\uE012";
    static final String RIGHT = "\uE014";
    static final String END = "\uE010";
    static final String HOME = "\uE011";

    private static final Pattern STARTED = Pattern.compile("started successfully on port (\\d+)");
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final List<String> FLAGS = List.of(
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--disable-dev-shm-usage",
            "--window-size=1280,900");

    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();
    private final Process driver;
    private final String session;

    /** Skips the test if the two programs are not on the path. */
    Chromium(Path profile) throws IOException {
        Optional<Path> browser = onPath("chromium").or(() -> onPath("chromium-browser"));
        Optional<Path> chromedriver = onPath("chromedriver");
        assumeTrue(
                browser.isPresent() && chromedriver.isPresent(), "chromium and chromedriver are not both on the PATH");
        List<String> flags = new ArrayList<>(FLAGS);
        flags.add("--user-data-dir=" + profile);
        if (System.getProperty("user.name").equals("root")) {
            flags.add("--no-sandbox");
        }
        driver = new ProcessBuilder(chromedriver.get().toString(), "--port=0")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            String sessions = "http://127.0.0.1:" + portOf(driver) + "/session";
            Map<String, ?> options = Map.of("binary", browser.get().toString(), "args", flags);
            Map<String, ?> wishes =
                    Map.of("goog:chromeOptions", options, "goog:loggingPrefs", Map.of("browser", "WARNING"));
            session = sessions + "/"
                    + send("POST", sessions, Map.of("capabilities", Map.of("alwaysMatch", wishes)))
                            .required("sessionId")
                            .asString();
        } catch (RuntimeException | AssertionError failure) {
            stopDriver();
            throw failure;
        }
    }

    void open(URI page) {
        post("/url", Map.of("url", page.toString()));
    }

    /** Presses and releases the key for each character. */
    void press(String keys) {
        List<Map<String, String>> strokes = keys.chars()
                .mapToObj(Character::toString)
                .flatMap(key -> Stream.of("keyDown", "keyUp").map(type -> Map.of("type", type, "value", key)))
                .toList();
        post("/actions", Map.of("actions", List.of(Map.of("type", "key", "id", "keyboard", "actions", strokes))));
    }

    /** Clicks, with the mouse, on the first match that contains this text. */
    void click(String selector, String text) {
        await(selector, text);
        JsonValue element = script(
                "return [...document.querySelectorAll(arguments[0])].find(e => e.textContent.includes(arguments[1]))",
                selector,
                text);
        post("/element/" + element.members().values().iterator().next().asString() + "/click", Map.of());
    }

    List<String> texts(String selector) {
        return script("return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)", selector)
                .asArray()
                .stream()
                .map(JsonValue::asString)
                .toList();
    }

    /** Waits until some match contains this text. */
    void await(String selector, String text) {
        Patience.await(
                () -> texts(selector).stream().anyMatch(found -> found.contains(text)),
                () -> "no " + selector + " has '" + text + "' in: " + texts("main"));
    }

    /** What the console has warned of since the last call: failed scripts, and whatever the policy has blocked. */
    List<String> complaints() {
        return post("/se/log", Map.of("type", "browser")).asArray().stream()
                .map(entry -> entry.required("message").asString())
                .toList();
    }

    @Override
    public void close() {
        try {
            send("DELETE", session, Map.of());
        } finally {
            stopDriver();
        }
    }

    private void stopDriver() {
        driver.descendants().forEach(ProcessHandle::destroyForcibly);
        driver.destroyForcibly().onExit().join();
    }

    private JsonValue script(String code, String... arguments) {
        return post("/execute/sync", Map.of("script", code, "args", List.of(arguments)));
    }

    private JsonValue post(String command, Map<String, ?> parameters) {
        return send("POST", session + command, parameters);
    }

    private JsonValue send(String method, String address, Map<String, ?> parameters) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(address))
                .timeout(PATIENCE)
                .method(method, HttpRequest.BodyPublishers.ofString(json(parameters)))
                .build();
        HttpResponse<String> response =
                client.sendAsync(request, HttpResponse.BodyHandlers.ofString()).join();
        assertThat(response.statusCode()).as(response::body).isEqualTo(200);
        return JsonReader.read(Source.of("chromedriver", response.body())).required("value");
    }

    private static String json(Object value) {
        if (value instanceof Map<?, ?> members) {
            return members.entrySet().stream()
                    .map(member -> json(member.getKey()) + ":" + json(member.getValue()))
                    .collect(Collectors.joining(",", "{", "}"));
        } else if (value instanceof List<?> elements) {
            return elements.stream().map(Chromium::json).collect(Collectors.joining(",", "[", "]"));
        }
        return '"' + value.toString().replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    private static String portOf(Process driver) {
        return new BufferedReader(new InputStreamReader(driver.getInputStream(), UTF_8))
                .lines()
                .flatMap(line -> STARTED.matcher(line).results())
                .findFirst()
                .orElseThrow(() -> new AssertionError("chromedriver did not start"))
                .group(1);
    }
}
