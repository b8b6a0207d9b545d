package dev.everypath.junit.internal.drive;

import dev.everypath.dsl.internal.plain.Thrown;
import dev.everypath.dsl.internal.value.JavaData;
import dev.everypath.frontends.internal.datum.StateData;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One real object on one path. */
final class Trial<R> implements AutoCloseable {
    private final Mapping<R> mapping;
    private final Leg start;
    private final R real;
    private final List<Leg> legs = new ArrayList<>();

    private Trial(Mapping<R> mapping, Leg start) {
        this.mapping = mapping;
        this.start = start;
        real = Objects.requireNonNull(mapping.factory().apply(start), "the factory returned null");
    }

    /** Takes a new object along these legs. */
    static <R> Optional<Mismatch> of(Mapping<R> mapping, Leg start, List<Leg> legs) {
        try (Trial<R> trial = new Trial<>(mapping, start)) {
            Optional<Mismatch> atStart = trial.compare(start);
            if (atStart.isPresent()) {
                trial.requireKnownVariables();
            }
            return atStart.or(() -> trial.take(legs));
        }
    }

    private Optional<Mismatch> take(List<Leg> more) {
        for (Leg leg : more) {
            legs.add(leg);
            Mapping.Code<R> call = mapping.callFor(leg);
            Throwable thrown = call == null ? null : thrownBy(call, leg);
            if (thrown != null && leg.kind() != Leg.Kind.REFUSED) {
                return mismatch(thrown instanceof AssertionError ? "" : "the call threw ", thrown);
            }
            Optional<Mismatch> difference = leg.kind() == Leg.Kind.PARTIAL ? Optional.empty() : compare(leg);
            if (difference.isPresent()) {
                return difference;
            }
        }
        return Optional.empty();
    }

    @Override
    public void close() {
        if (real instanceof AutoCloseable resource) {
            try {
                resource.close();
            } catch (Exception failure) {
                throw new IllegalStateException("closing the real object failed", failure);
            }
        }
    }

    private void requireKnownVariables() {
        StateData model = new StateData(start.after());
        for (String variable : mapping.observers().keySet()) {
            model.unknown(variable).ifPresent(complaint -> {
                throw new Misuse("at its start, " + complaint);
            });
        }
    }

    private Optional<Mismatch> compare(Leg leg) {
        StateData model = mapping.observers().isEmpty() ? null : new StateData(leg.after());
        List<String> differences = new ArrayList<>();
        for (var observer : mapping.observers().entrySet()) {
            Throwable thrown = thrownBy(
                    (object, unused) -> Objects.requireNonNull(model)
                            .against(
                                    observer.getKey(),
                                    JavaData.of(observer.getValue().apply(object)),
                                    "the real object")
                            .ifPresent(differences::add),
                    leg);
            if (thrown != null) {
                return mismatch("observing '" + observer.getKey() + "' threw ", thrown);
            }
        }
        if (!differences.isEmpty()) {
            return Optional.of(new Mismatch(start, List.copyOf(legs), String.join("\n", differences), null));
        }
        for (Mapping.Code<R> comparison : mapping.comparisons()) {
            Throwable thrown = thrownBy(comparison, leg);
            if (thrown != null) {
                return mismatch(thrown instanceof AssertionError ? "" : "the comparison threw ", thrown);
            }
        }
        return Optional.empty();
    }

    private @Nullable Throwable thrownBy(Mapping.Code<R> call, Leg leg) {
        try {
            call.run(real, leg);
            return null;
        } catch (Misuse | OutOfMemoryError notTheObjectsFault) {
            throw notTheObjectsFault;
        } catch (InterruptedException interrupt) {
            Thread.currentThread().interrupt();
            return interrupt;
        } catch (Throwable thrown) {
            return thrown;
        }
    }

    private Optional<Mismatch> mismatch(String lead, Throwable thrown) {
        String what = lead.isEmpty() && thrown.getMessage() != null
                ? thrown.getMessage().strip()
                : Thrown.describe(thrown);
        return Optional.of(new Mismatch(start, List.copyOf(legs), lead + what, thrown));
    }
}
