package dev.everypath.engine.internal.parallel;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** One object for each worker of a crew. The worker makes it, so it lies apart from what other threads write to. */
public final class PerWorker<T> {
    private final List<@Nullable T> objects;
    private final IntFunction<T> maker;

    public PerWorker(Crew crew, IntFunction<T> maker) {
        this.objects = new ArrayList<>(Collections.<@Nullable T>nCopies(crew.size(), null));
        this.maker = maker;
    }

    public T get(int worker) {
        T own = objects.get(worker);
        if (own == null) {
            own = maker.apply(worker);
            objects.set(worker, own);
        }
        return own;
    }

    /** Those that have been made. */
    public List<T> all() {
        List<T> made = new ArrayList<>();
        for (T object : objects) {
            if (object != null) {
                made.add(object);
            }
        }
        return made;
    }

    public void clear() {
        Collections.fill(objects, null);
    }
}
