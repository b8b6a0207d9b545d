package dev.everypath.cli.internal.explore;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Lets in only the explorer's own page. Any site that is open in the same browser can send requests to this port. */
record Gate(int port) {
    private static final int LONGEST_ADDRESS = 200;
    private static final int DEFAULT_PORT = 80;

    /** Throws {@link Refusal} unless this fetches the page, or is a question from it. */
    void admit(HttpExchange exchange) {
        Headers headers = exchange.getRequestHeaders();
        List<String> hosts = headers.getOrDefault("Host", List.of());
        // Another name for this address would let that name's site read the answers.
        if (hosts.size() != 1 || !isOwn(hosts.get(0).toLowerCase(Locale.ROOT))) {
            throw new Refusal(403, "The explorer answers only to 127.0.0.1 and localhost.");
        }
        boolean isPage = "/".equals(exchange.getRequestURI().getRawPath());
        boolean isQuestion = exchange.getRequestMethod().equals("POST");
        List<String> origins = headers.getOrDefault("Origin", List.of());
        if ((isQuestion || !origins.isEmpty()) && !origins.equals(List.of("http://" + hosts.get(0)))) {
            throw new Refusal(403, "The explorer answers only to its own page.");
        } else if (isPage && !exchange.getRequestMethod().equals("GET")) {
            throw new Refusal(405, "The page can only be fetched.");
        } else if (!isPage && !isQuestion) {
            throw new Refusal(404, "There is nothing at this address.");
        } else if (exchange.getRequestURI().toString().length() > LONGEST_ADDRESS) {
            throw new Refusal(414, "The address is too long.");
        } else if (headers.containsKey("Transfer-Encoding")
                || !headers.getOrDefault("Content-Length", List.of("0")).equals(List.of("0"))) {
            throw new Refusal(413, "No request has a body.");
        }
    }

    private boolean isOwn(String host) {
        return Stream.of("127.0.0.1", "localhost")
                .anyMatch(name -> host.equals(name + ":" + port) || (port == DEFAULT_PORT && host.equals(name)));
    }
}
