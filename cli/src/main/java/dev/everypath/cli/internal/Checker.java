package dev.everypath.cli.internal;

import dev.everypath.dsl.internal.check.Plan;
import dev.everypath.engine.internal.check.Verification;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.search.SearchListener;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Decides the properties for {@code check}. A cluster puts its own in the place of this machine's. */
@FunctionalInterface
public interface Checker {
    Checker HERE = request -> {
        Verification check = new Verification(
                request.plan().model(), request.plan().goals(), request.plan().options(), request.listener());
        request.onCancel().accept(check::cancel);
        return check.run();
    };

    /**
     * One check.
     *
     * @param onCancel takes what is to be done when the user wants it stopped
     * @param shipment packs it for another machine
     * @param log takes a line for standard error
     */
    record Request(
            Plan plan,
            SearchListener listener,
            Consumer<Runnable> onCancel,
            Supplier<Shipment> shipment,
            Consumer<String> log) {}

    Report check(Request request);
}
