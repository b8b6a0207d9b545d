package dev.everypath.frontends.internal.report;

import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.SearchSummary;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.frontends.internal.source.Source;
import org.jspecify.annotations.Nullable;

/** Where a report is read, which decides how it points at source and which settings it can suggest. */
public enum Audience {
    TERMINAL,
    /** A failed test. IDEs link what looks like a stack frame. */
    TEST;

    String source(@Nullable Origin origin) {
        if (origin == null) {
            return "";
        }
        String fileAndLine = Source.fileName(origin.fileAndLine());
        if (this == TEST && origin.file().endsWith(".java") && !origin.name().isEmpty()) {
            return "at " + origin.name() + "(" + fileAndLine + ")";
        }
        return fileAndLine;
    }

    /** What to try after a search that ended in this way; empty if its reason says enough. */
    String advice(SearchSummary search) {
        return switch (search.stop()) {
            case STATE_BUDGET -> raise("--budget-states", "budgetStates");
            case DEPTH_BUDGET -> raise("--budget-depth", "budgetDepth");
            case TIME_BUDGET -> raise("--budget-ms", "budgetTime");
            case MEMORY_BUDGET ->
                search.options().budget().memoryBytes() == Budget.UNLIMITED
                        ? heapSetting()
                        : raise("--budget-mem-mb", "budgetMemoryMb");
            case MODEL_BOUNDS ->
                "Nothing is known beyond the model's bounds. If that is enough, accept it with "
                        + (this == TERMINAL ? "--allow-bounded." : "@ModelCheck(allowBounded = true).");
            case UNBOUNDED -> "No search can visit all its states. Limit what grows, and check again.";
            case DOUBTFUL_MODEL -> "Make the model depend on its state alone, and check again.";
            default -> "";
        };
    }

    String fairnessAdvice(Strength remedy) {
        String name = remedy == Strength.WEAK ? "Weak" : "Strong";
        return name + " fairness would rule this run out. If the system has it, "
                + (this == TERMINAL
                        ? "check with --fairness " + remedy + "."
                        : "declare @Action(fairness = Fairness." + remedy.name() + ").");
    }

    private String heapSetting() {
        return this == TERMINAL
                ? "Set the heap as in EVERYPATH_JAVA_OPTS=-Xmx16g."
                : "Set the heap of the test JVM, as in Surefire's <argLine>-Xmx16g</argLine>.";
    }

    private String raise(String flag, String method) {
        return "Raise " + (this == TERMINAL ? flag : method) + ", or check a smaller instance of the model.";
    }
}
