package dev.everypath.cli.internal.explore;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.everypath.dsl.internal.check.Plan;
import dev.everypath.engine.internal.parallel.Crew;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.page.HtmlPage;
import dev.everypath.frontends.internal.page.PageJson;
import dev.everypath.frontends.internal.report.Printable;
import java.io.IOException;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Serves the explorer's page on the loopback interface, until it is closed. It serves no file. */
public final class Explorer implements AutoCloseable {
    private static final int THREADS = 4;
    private static final String PLAIN_TEXT = "text/plain";

    private record Reply(int status, String type, String body) {}

    private final Checks checks;
    private final Routes routes;
    private final String page;
    private final Consumer<Throwable> onDefect;
    private final HttpServer server;
    private final ExecutorService threads = Executors.newFixedThreadPool(THREADS, work -> {
        Thread thread = new Thread(null, work, "everypath-explorer", Crew.STACK_BYTES);
        thread.setDaemon(true);
        return thread;
    });

    /**
     * Starts to listen. Throws {@link ModelFault} if the model has no initial state.
     *
     * @param loader reads the model afresh for each check
     * @param port 0 for any that is free
     */
    public Explorer(Checkable model, List<Goal> goals, Supplier<Plan> loader, int port, Consumer<Throwable> onDefect)
            throws IOException {
        this.checks = new Checks(model.info(), loader);
        this.routes = new Routes(new Tour(model, goals), checks);
        this.onDefect = onDefect;
        StringWriter html = new StringWriter();
        HtmlPage.writeExplorer(model.info(), html);
        this.page = html.toString();
        this.server =
                HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
        server.createContext("/", this::serve);
        server.setExecutor(threads);
        server.start();
    }

    public URI address() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/");
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
        checks.stop();
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            Reply reply = reply(exchange);
            Headers headers = exchange.getResponseHeaders();
            headers.set("Content-Type", reply.type() + "; charset=utf-8");
            headers.set("Cache-Control", "no-store");
            headers.set("X-Content-Type-Options", "nosniff");
            headers.set("Content-Security-Policy", "frame-ancestors 'none'");
            headers.set("Cross-Origin-Resource-Policy", "same-origin");
            if (exchange.getRequestMethod().equals("HEAD")) {
                exchange.sendResponseHeaders(reply.status(), -1);
            } else {
                byte[] body = reply.body().getBytes(UTF_8);
                exchange.sendResponseHeaders(reply.status(), body.length);
                exchange.getResponseBody().write(body);
                // Closing first waits for the rest of the request, and drops the reply if that never comes.
                exchange.getResponseBody().flush();
            }
        }
    }

    private Reply reply(HttpExchange exchange) throws IOException {
        try {
            new Gate(server.getAddress().getPort()).admit(exchange);
            URI address = exchange.getRequestURI();
            if (exchange.getRequestMethod().equals("GET")) {
                return new Reply(200, "text/html", page);
            }
            StringWriter json = new StringWriter();
            Query query = new Query(Objects.requireNonNullElse(address.getRawQuery(), ""));
            PageJson.write(routes.answer(address.getRawPath(), query), json);
            return new Reply(200, "application/json", json.toString());
        } catch (Refusal refusal) {
            return refusal(refusal.status(), refusal);
        } catch (Rejection | ModelFault refusal) {
            return refusal(422, refusal);
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
            return new Reply(503, PLAIN_TEXT, "The explorer is closing.");
        } catch (OutOfMemoryError full) {
            return new Reply(503, PLAIN_TEXT, "The Java heap is full. If a check is running, stop it.");
        } catch (RuntimeException | Error defect) {
            onDefect.accept(defect);
            return new Reply(500, PLAIN_TEXT, "This is a defect in Everypath; the terminal has the details.");
        }
    }

    private static Reply refusal(int status, RuntimeException cause) {
        return new Reply(status, PLAIN_TEXT, Printable.lines(String.valueOf(cause.getMessage())));
    }
}
