package dev.everypath.cli.internal;

import dev.everypath.engine.Status;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.Stop;
import java.util.EnumSet;
import java.util.Set;

/** How a command ended. Where several apply, the first listed wins. */
enum ExitCode {
    DEFECT(70),
    REJECTED(2),
    INVALID_MODEL(4),
    VIOLATED(1),
    INCONCLUSIVE(3),
    SUCCESS(0);

    private final int number;

    ExitCode(int number) {
        this.number = number;
    }

    static ExitCode of(Report report, boolean allowBounded, boolean allowApproximate) {
        Set<Status> statuses = EnumSet.noneOf(Status.class);
        report.properties().forEach(verdict -> statuses.add(verdict.status()));
        if (report.search().stop() == Stop.INVALID_MODEL) {
            return INVALID_MODEL;
        }
        if (statuses.contains(Status.VIOLATED)) {
            return VIOLATED;
        }
        statuses.remove(Status.VERIFIED);
        if (report.search().stop().isAccepted(allowBounded, allowApproximate)) {
            statuses.remove(Status.INCONCLUSIVE);
        }
        return statuses.isEmpty() ? SUCCESS : INCONCLUSIVE;
    }

    int number() {
        return number;
    }
}
