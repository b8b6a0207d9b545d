package dev.everypath.cli.internal;

import dev.everypath.engine.Status;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.Stop;
import java.util.EnumSet;
import java.util.Set;

/** How a command ended. Where several apply, the first listed wins. */
enum ExitCode {
    DEFECT(70, "a defect in Everypath; no verdict"),
    REJECTED(2, "bad usage, or input that is unreadable or refused"),
    INVALID_MODEL(4, "the model failed while it ran"),
    VIOLATED(1, "a property is violated"),
    INCONCLUSIVE(3, "a property is inconclusive or was not checked"),
    SUCCESS(0, "every property is verified");

    private final int number;
    private final String meaning;

    ExitCode(int number, String meaning) {
        this.number = number;
        this.meaning = meaning;
    }

    static ExitCode of(Report report, boolean allowBounded) {
        Set<Status> statuses = EnumSet.noneOf(Status.class);
        report.properties().forEach(verdict -> statuses.add(verdict.status()));
        if (report.search().stop() == Stop.INVALID_MODEL) {
            return INVALID_MODEL;
        }
        if (statuses.contains(Status.VIOLATED)) {
            return VIOLATED;
        }
        statuses.remove(Status.VERIFIED);
        if (allowBounded && report.search().stop() == Stop.MODEL_BOUNDS) {
            statuses.remove(Status.INCONCLUSIVE);
        }
        return statuses.isEmpty() ? SUCCESS : INCONCLUSIVE;
    }

    int number() {
        return number;
    }

    String meaning() {
        return meaning;
    }
}
