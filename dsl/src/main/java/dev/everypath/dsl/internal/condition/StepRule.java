package dev.everypath.dsl.internal.condition;

/** True in a state if each step from it keeps the step invariant at this position. So it is searched as any invariant. */
public record StepRule(int condition) implements Quantity {
    @Override
    public long in(StateView state) {
        return state.testEveryStep(condition) ? 1 : 0;
    }
}
