package dev.everypath.cli.internal.explore;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;

/** What the page can ask of the explorer. Thread-safe. */
final class Routes {
    private static final long SECONDS_OF_PATIENCE = 5;

    private final Tour tour;
    private final Checks checks;
    private final Lock touring = new ReentrantLock();

    Routes(Tour tour, Checks checks) {
        this.tour = tour;
        this.checks = checks;
    }

    Record answer(String path, Query query) throws InterruptedException {
        return switch (path) {
            case "/tour" -> alone(tour::view);
            case "/tour/outlook" -> alone(() -> tour.outlook(query.number("revision"), query.number("at")));
            case "/tour/go" ->
                change(() -> tour.go(query.number("revision"), query.number("at"), query.numbers("choice")));
            case "/tour/start" -> change(() -> tour.startAt(query.number("start")));
            case "/tour/retrace" ->
                change(() -> tour.retrace(checks.run(query.number("findings"), query.number("run"))));
            case "/check" -> checks.status();
            case "/check/start" -> checks.start();
            case "/check/stop" -> checks.stop();
            case "/check/findings" -> checks.findings(query.number("findings"));
            default -> throw new Refusal(404, "There is nothing at this address.");
        };
    }

    private Record change(Runnable change) throws InterruptedException {
        return alone(() -> {
            change.run();
            return tour.view();
        });
    }

    /** A step that never ends must not hold up every thread of the server. */
    private Record alone(Supplier<Record> work) throws InterruptedException {
        if (!touring.tryLock(SECONDS_OF_PATIENCE, TimeUnit.SECONDS)) {
            throw new Refusal(503, "The model is still busy with an earlier step, which may never end.");
        }
        try {
            return work.get();
        } finally {
            touring.unlock();
        }
    }
}
