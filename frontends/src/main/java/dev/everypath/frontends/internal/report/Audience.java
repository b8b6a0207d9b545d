package dev.everypath.frontends.internal.report;

import dev.everypath.engine.Store;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Hashing;
import dev.everypath.engine.internal.result.SearchSummary;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.frontends.internal.source.Source;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a report is read, which decides how it points at source and which settings it can suggest. */
public enum Audience {
    TERMINAL,
    /** A failed assertion on the result of a {@code Check}. IDEs link what looks like a stack frame. */
    TEST,
    /** A failed test that {@code @ModelCheck} made. Its elements are named as the methods of {@code Check} are. */
    MODEL_CHECK;

    String source(@Nullable Origin origin) {
        if (origin == null) {
            return "";
        }
        String fileAndLine = Source.fileName(origin.fileAndLine());
        if (this != TERMINAL
                && origin.file().endsWith(".java")
                && !origin.name().isEmpty()) {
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
            case MEMORY_BUDGET -> moreMemory(search) + "\n" + leanerSearch(search);
            case APPROXIMATE ->
                "Such a search finds violations, and proves nothing. "
                        + (this == TERMINAL
                                ? "With --allow-approximate, finding none exits with 0."
                                : "If that is enough, " + accept("--allow-approximate", "allowApproximate"));
            case MODEL_BOUNDS ->
                "Nothing is known beyond the model's bounds. If that is enough, "
                        + accept("--allow-bounded", "allowBounded");
            case CANCELLED ->
                this == MODEL_CHECK ? "If a @Timeout ran out, raise it, or check a smaller instance of the model." : "";
            case UNBOUNDED -> "No search can visit all its states. Limit what grows, and check again.";
            case DOUBTFUL_MODEL -> "Make the model depend on its state alone, and check again.";
            default -> "";
        };
    }

    String fairnessAdvice(Strength remedy) {
        String name = remedy == Strength.WEAK ? "Weak" : "Strong";
        String constant = "Fairness." + remedy.name();
        String declare = "declare @Action(fairness = " + constant + ").\n  To impose it on every action or process, ";
        return name + " fairness would rule this run out. If the system has it, "
                + switch (this) {
                    case TERMINAL -> "check with --fairness " + remedy + ".";
                    case TEST -> declare + "call fairness(" + constant + ") on the Check.";
                    case MODEL_CHECK -> declare + "set @ModelCheck(fairness = " + constant + ").";
                };
    }

    private String accept(String flag, String element) {
        return "accept it with "
                + switch (this) {
                    case TERMINAL -> flag + ".";
                    case TEST -> "@ModelCheck(" + element + " = true), whose factory can return this Check.";
                    case MODEL_CHECK -> "@ModelCheck(" + element + " = true).";
                };
    }

    /** The heap can fill before a budget does, and then the reason names the JVM's option. */
    private String moreMemory(SearchSummary search) {
        return search.options().budget().memoryBytes() == Budget.UNLIMITED
                        || search.stopText().contains("-Xmx")
                ? heapSetting()
                : raise("--budget-mem-mb", "budgetMemoryMb");
    }

    /** Another store cannot help if the memory ran out before any state was stored. */
    private String leanerSearch(SearchSummary search) {
        Hashing used = search.options().hashing();
        if (used.isSwarm() || search.counters().states() == 0) {
            return "";
        }
        List<String> settings = new ArrayList<>();
        for (Store store : Store.values()) {
            if (store.compareTo(used.store()) > 0) {
                settings.add(setting("store", this == TERMINAL ? JsonOutput.spelling(store) : "Store." + store));
            }
        }
        return "To look for violations in less memory, without a proof, try " + String.join(", ", settings)
                + (settings.isEmpty() ? "" : " or ") + setting("swarm", "100") + ".";
    }

    private String setting(String name, String value) {
        return switch (this) {
            case TERMINAL -> "--" + name + " " + value;
            case TEST -> name + "(" + value + ")";
            case MODEL_CHECK -> name + " = " + value;
        };
    }

    private String heapSetting() {
        return this == TERMINAL
                ? "Set the heap as in EVERYPATH_JAVA_OPTS=-Xmx16g."
                : "Set the heap of the test JVM, as in Surefire's <argLine>-Xmx16g</argLine>.";
    }

    private String raise(String flag, String method) {
        String setting = switch (this) {
            case TERMINAL -> flag;
            case TEST -> method;
            case MODEL_CHECK -> method + " in @ModelCheck";
        };
        return "Raise " + setting + ", or check a smaller instance of the model.";
    }
}
