package dev.everypath.frontends.internal.promela.lower;

import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A declared variable, or a field of one. A structure has no variable of its own: each scalar in it is an IR variable,
 * with a dimension for every array on the way down.
 *
 * @param length 0 unless it is an array
 * @param variable null for a structure
 * @param typeName as written, such as {@code byte} or the name of a typedef
 */
record Member(
        String name, String typeName, int length, @Nullable Variable variable, Map<String, Member> fields) {
    /** A member, with the indices that lead to one instance of it. */
    record Place(Member member, List<Expr> indices) {
        Place index(Expr index) {
            List<Expr> longer = new ArrayList<>(indices);
            longer.add(index);
            return new Place(member, longer);
        }

        /** Its scalars, in the order in which a message or a list of arguments carries them. */
        List<Expr.Read> cells() {
            Variable scalar = member.variable();
            if (scalar != null) {
                return List.of(new Expr.Read(scalar, indices));
            }
            List<Expr.Read> cells = new ArrayList<>();
            for (Member field : member.fields().values()) {
                for (Place element : new Place(field, indices).elements()) {
                    cells.addAll(element.cells());
                }
            }
            return cells;
        }

        /** Each element of an array that has not been indexed yet; or just this. */
        List<Place> elements() {
            if (member.length() == 0) {
                return List.of(this);
            }
            List<Place> elements = new ArrayList<>();
            for (int i = 0; i < member.length(); i++) {
                elements.add(index(Expr.constant(i)));
            }
            return elements;
        }
    }

    boolean isChannel() {
        return typeName.equals("chan");
    }

    Place place() {
        return new Place(this, List.of());
    }
}
