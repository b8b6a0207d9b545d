package dev.everypath.junit;

import dev.everypath.dsl.internal.check.SearchSettings;
import dev.everypath.engine.Store;
import dev.everypath.engine.internal.result.Hashing;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.space.Strength;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;

/** What can be set both by an element of {@link ModelCheck} and by a configuration parameter. */
enum Setting {
    STATES("budgetStates"),
    DEPTH("budgetDepth"),
    TIME("budgetTime"),
    MEMORY("budgetMemoryMb"),
    WORKERS("workers"),
    FAIRNESS("fairness"),
    STORE("store"),
    SWARM("swarm"),
    SEED("seed");

    private static final Pattern COUNT = Pattern.compile("[0-9][0-9_]*");
    private static final Pattern DURATION = Pattern.compile("([0-9][0-9_]*) ?(ms|s|m|h)");

    private final String element;

    Setting(String element) {
        this.element = element;
    }

    /** Elements win over what a factory's check has set, and that wins over configuration parameters. */
    static SearchOptions resolve(
            ModelCheck annotation, SearchOptions own, Function<String, Optional<String>> parameters) {
        SearchOptions defaults = SearchOptions.defaults();
        SearchSettings settings = new SearchSettings(own);
        for (Setting setting : values()) {
            String key = "everypath." + setting.element;
            parameters
                    .apply(key)
                    .map(text -> setting.parse(text, "The configuration parameter " + key))
                    .filter(change -> setting.valueIn(own).equals(setting.valueIn(defaults)))
                    .ifPresent(change -> change.accept(settings));
            setting.textIn(annotation)
                    .map(text -> setting.parse(text, "The element " + setting.element + " of @ModelCheck"))
                    .ifPresent(change -> change.accept(settings));
        }
        // A seed for the whole build must not fail its exact checks.
        SearchOptions resolved = settings.options();
        if (!resolved.hashing().isApproximate() && annotation.seed() == 0) {
            resolved = resolved.with(new Hashing(Store.EXACT, 0, own.hashing().seed()));
        }
        resolved.requireCoherent();
        return resolved;
    }

    /** Those that the annotation sets, each as {@code name = value}. */
    static List<String> describe(ModelCheck annotation) {
        return Stream.of(values())
                .flatMap(setting -> setting.textIn(annotation).map(text -> setting.element + " = " + text).stream())
                .toList();
    }

    private Optional<String> textIn(ModelCheck annotation) {
        String text = switch (this) {
            case STATES -> unlessZero(annotation.budgetStates());
            case DEPTH -> unlessZero(annotation.budgetDepth());
            case TIME -> annotation.budgetTime();
            case MEMORY -> unlessZero(annotation.budgetMemoryMb());
            case WORKERS -> unlessZero(annotation.workers());
            case FAIRNESS -> names(annotation.fairness());
            case STORE -> names(annotation.store());
            case SWARM -> unlessZero(annotation.swarm());
            case SEED -> unlessZero(annotation.seed());
        };
        return text.isEmpty() ? Optional.empty() : Optional.of(text);
    }

    private Object valueIn(SearchOptions options) {
        return switch (this) {
            case STATES -> options.budget().states();
            case DEPTH -> options.budget().depth();
            case TIME -> options.budget().millis();
            case MEMORY -> options.budget().memoryBytes();
            case WORKERS -> options.workers();
            case FAIRNESS -> options.fairness();
            case STORE -> options.hashing().store();
            case SWARM -> options.hashing().swarm();
            case SEED -> options.hashing().seed();
        };
    }

    private Consumer<SearchSettings> parse(String given, String source) {
        String text = given.strip().toLowerCase(Locale.ROOT);
        Optional<Consumer<SearchSettings>> change = switch (this) {
            case STATES -> count(text).map(states -> search -> search.states(states));
            case DEPTH -> count(text).map(depth -> search -> search.depth(depth));
            case TIME -> millis(text).map(millis -> search -> search.millis(millis));
            case MEMORY -> count(text).map(megabytes -> search -> search.megabytes(megabytes));
            case WORKERS ->
                count(text).map(workers -> search -> search.workers((int) Math.min(workers, Integer.MAX_VALUE)));
            case FAIRNESS -> named(text, Strength.values()).map(strength -> search -> search.fairness(strength));
            case STORE -> named(text, Store.values()).map(store -> search -> search.store(store));
            case SWARM -> count(text).map(members -> search -> search.swarm(members));
            case SEED -> count(text).map(seed -> search -> search.seed(seed));
        };
        return change.orElseThrow(
                () -> new ExtensionConfigurationException(source + " is '" + given + "', but must be " + expected()));
    }

    private String expected() {
        return switch (this) {
            case TIME -> "a whole number from 1 up with one of the units ms, s, m and h, such as 30s";
            case FAIRNESS -> "one of NONE, WEAK and STRONG";
            case STORE -> "one of EXACT, FINGERPRINT and BITSTATE";
            default -> "a whole number from 1 up";
        };
    }

    private static String unlessZero(long value) {
        return value == 0 ? "" : Long.toString(value);
    }

    private static Optional<Long> count(String text) {
        try {
            return COUNT.matcher(text).matches()
                    ? Optional.of(Long.parseLong(text.replace("_", ""))).filter(count -> count > 0)
                    : Optional.empty();
        } catch (NumberFormatException tooLarge) {
            return Optional.of(Long.MAX_VALUE);
        }
    }

    private static Optional<Long> millis(String text) {
        Matcher duration = DURATION.matcher(text);
        if (!duration.matches()) {
            return Optional.empty();
        }
        TimeUnit unit = switch (duration.group(2)) {
            case "ms" -> TimeUnit.MILLISECONDS;
            case "s" -> TimeUnit.SECONDS;
            case "m" -> TimeUnit.MINUTES;
            default -> TimeUnit.HOURS;
        };
        return count(duration.group(1)).map(unit::toMillis);
    }

    private static String names(Enum<?>[] constants) {
        return Stream.of(constants).map(Enum::name).collect(Collectors.joining(", "));
    }

    private static <E extends Enum<E>> Optional<E> named(String text, E[] constants) {
        return Stream.of(constants)
                .filter(constant -> constant.name().equalsIgnoreCase(text))
                .findFirst();
    }
}
