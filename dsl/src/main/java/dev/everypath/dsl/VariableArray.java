package dev.everypath.dsl;

import dev.everypath.dsl.internal.check.CheckReturnValue;
import dev.everypath.dsl.internal.process.ProgramParts;
import dev.everypath.dsl.internal.process.Storage;
import dev.everypath.dsl.internal.typed.Tree;
import dev.everypath.engine.internal.logic.Formula.Op;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * An array of variables of a {@link ProcessSystem}, indexed from 0.
 *
 * @param <T> {@code Integer}, {@code Boolean} or an enum
 * @since 0.1
 */
@CheckReturnValue
public final class VariableArray<T> {
    private final ProgramParts program;
    private final Storage storage;

    VariableArray(ProgramParts program, Storage storage) {
        this.program = program;
        this.storage = storage;
    }

    /**
     * One cell.
     *
     * @throws dev.everypath.engine.InputException if there is no such cell
     */
    public Variable<T> get(int index) {
        return new Variable<>(storage.cell(index));
    }

    /** The cell that an expression selects. A state in which there is no such cell makes the model invalid. */
    public Variable<T> get(Expression<Integer> index) {
        return new Variable<>(storage.cell(Expression.unwrap(index)));
    }

    /** Whether a condition holds of every cell. The lambda runs now, once for each. */
    public Condition all(Function<Variable<T>, Condition> condition) {
        return new Condition(Tree.of(Op.AND, ofEach(condition)));
    }

    /** Whether a condition holds of some cell. The lambda runs now, once for each. */
    public Condition any(Function<Variable<T>, Condition> condition) {
        return new Condition(Tree.of(Op.OR, ofEach(condition)));
    }

    /** The number of cells of which a condition holds. The lambda runs now, once for each. */
    public Expression<Integer> count(Function<Variable<T>, Condition> condition) {
        return new Expression<>(program.count(ofEach(condition)));
    }

    @Override
    public String toString() {
        return storage.variable().name();
    }

    private List<Tree> ofEach(Function<Variable<T>, Condition> condition) {
        return IntStream.range(0, storage.variable().cells())
                .mapToObj(index -> Trees.ofLtl(condition.apply(get(index))))
                .toList();
    }
}
