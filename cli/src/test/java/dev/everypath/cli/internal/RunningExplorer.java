package dev.everypath.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.frontends.internal.source.JsonReader;
import dev.everypath.frontends.internal.source.JsonValue;
import dev.everypath.frontends.internal.source.Source;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** {@code everypath explore} on a thread of this JVM. */
final class RunningExplorer implements AutoCloseable {
    private static final Pattern ADDRESS = Pattern.compile("http://127\\.0\\.0\\.1:\\d+/");

    record Reply(int status, String head, String body) {}

    private final StringWriter printed = new StringWriter();
    private final Interruption interruption = new Interruption();
    private final CompletableFuture<ExitCode> exit;
    private final URI address;

    RunningExplorer(Path model, String... flags) {
        String[] arguments = Stream.concat(Stream.of("explore", model.toString(), "--no-browser"), Stream.of(flags))
                .toArray(String[]::new);
        Commands commands = new Commands(
                new Console(new PrintWriter(printed), new PrintWriter(printed), false), interruption, Checker.HERE);
        exit = CompletableFuture.supplyAsync(() -> commands.run(arguments), task -> new Thread(task).start());
        Patience.await(() -> exit.isDone() || printed.toString().contains("Ctrl-C"), printed::toString);
        Matcher found = ADDRESS.matcher(printed.toString());
        assertThat(found.find()).as(printed::toString).isTrue();
        address = URI.create(found.group());
    }

    URI address() {
        return address;
    }

    /** Asks as the page does. */
    Reply ask(String question) {
        return send("POST " + question, "Host: 127.0.0.1:PORT", "Origin: http://127.0.0.1:PORT");
    }

    JsonValue answer(String question) {
        Reply reply = ask(question);
        assertThat(reply.status()).as(reply.body()).isEqualTo(200);
        return JsonReader.read(Source.of("answer", reply.body()));
    }

    /** Sends exactly these headers, with the explorer's port for {@code PORT}. */
    Reply send(String methodAndPath, String... headers) {
        String head = methodAndPath + " HTTP/1.0\r\n" + String.join("\r\n", headers) + "\r\n\r\n";
        try (Socket socket = new Socket(address.getHost(), address.getPort())) {
            socket.getOutputStream()
                    .write(head.replace("PORT", "" + address.getPort()).getBytes(UTF_8));
            socket.shutdownOutput();
            String[] parts = new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n", 2);
            return new Reply(Integer.parseInt(parts[0].split(" ", 3)[1]), parts[0], parts[1]);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        interruption.raise();
        assertThat(exit.join()).isEqualTo(ExitCode.SUCCESS);
        assertThat(printed.toString()).doesNotContain("defect");
    }
}
