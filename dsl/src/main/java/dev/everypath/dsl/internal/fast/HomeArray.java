package dev.everypath.dsl.internal.fast;

import dev.everypath.dsl.internal.structure.Constants;
import dev.everypath.engine.internal.space.ModelFault;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One of the arrays that a cursor's model object started with. {@link Cells} are tied to these, so after a step that
 * may have swapped or replaced arrays, the contents are brought home and the old arrays put back in place.
 */
final class HomeArray {
    private final Object home;
    private final int length;
    private final HomeArray @Nullable [] rows;
    private final Object spare;
    private boolean moved;

    HomeArray(Object home) {
        this.home = home;
        this.length = Array.getLength(home);
        Class<?> component = home.getClass().getComponentType();
        this.rows = component.isArray()
                ? Arrays.stream((Object[]) home).map(HomeArray::new).toArray(HomeArray[]::new)
                : null;
        this.spare = Array.newInstance(component, rows == null ? length : 0);
    }

    Object array() {
        return home;
    }

    /** Whether this array, and each of its rows, is the one that the object started with. */
    boolean isInPlace(@Nullable Object found) {
        if (found != home) {
            return false;
        }
        for (int i = 0; rows != null && i < length; i++) {
            if (!rows[i].isInPlace(((Object[]) home)[i])) {
                return false;
            }
        }
        return true;
    }

    /** Sets aside what is now in this array's place; it may be the home of another, so it is not copied home yet. */
    void setAside(@Nullable Object found, Set<Object> seen, Constants constants) {
        if (found == null || Array.getLength(found) != length) {
            throw new ModelFault("an array changed its length", null);
        } else if (length > 0 && (!seen.add(found) || constants.outsiderHolding(found) != null)) {
            throw new ModelFault("an array is held twice", null);
        }
        moved = rows == null && found != home;
        if (moved) {
            System.arraycopy(found, 0, spare, 0, length);
        }
        for (int i = 0; rows != null && i < length; i++) {
            rows[i].setAside(((Object[]) found)[i], seen, constants);
        }
    }

    /** Puts the rows back, with any contents that were set aside. */
    void restore() {
        if (moved) {
            System.arraycopy(spare, 0, home, 0, length);
            moved = false;
        }
        for (int i = 0; rows != null && i < length; i++) {
            ((Object[]) home)[i] = rows[i].home;
            rows[i].restore();
        }
    }
}
