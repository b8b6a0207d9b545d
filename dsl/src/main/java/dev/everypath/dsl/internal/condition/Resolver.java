package dev.everypath.dsl.internal.condition;

import dev.everypath.dsl.internal.structure.Blueprint;
import dev.everypath.dsl.internal.structure.Interval;
import dev.everypath.dsl.internal.structure.ModelClass;
import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.UnaryOp;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.frontends.internal.expression.ConditionText;
import dev.everypath.frontends.internal.expression.Term;
import java.lang.reflect.Field;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Gives a parsed condition its meaning in one model, and checks its types as Java would. */
public final class Resolver {
    private final ModelClass model;
    private final ConditionText text;
    private final Names names;

    private Resolver(Blueprint blueprint, Predicate<Field> changed, ConditionText text) {
        this.model = blueprint.model();
        this.text = text;
        this.names = new Names(blueprint, changed, text);
    }

    /**
     * Reads a condition.
     *
     * @param changed tells the static fields that the model writes to
     * @throws Rejection if it does not parse, names something that the model lacks, or mixes types
     */
    public static Quantity condition(Blueprint blueprint, Predicate<Field> changed, ConditionText text) {
        return new Resolver(blueprint, changed, text).as(boolean.class, text.parse());
    }

    private Quantity as(Class<?> type, Term term) {
        Typed typed = unboxed(resolve(term, type));
        if (typed instanceof Typed.Single single && single.type() == type) {
            return single.quantity();
        }
        throw text.reject(
                term, "this is " + Typed.describe(typed.type()) + ", where " + Typed.describe(type) + " is needed");
    }

    private Typed.Single single(Term term, @Nullable Class<?> expected) {
        Typed typed = unboxed(resolve(term, expected));
        if (typed instanceof Typed.Single single) {
            return single;
        }
        throw text.reject(
                term,
                typed.type().isArray()
                        ? "this is an array; name one of its cells"
                        : "this is " + Typed.describe(typed.type())
                                + ", which a condition can only compare with null; write a @Proposition");
    }

    private Typed.Reference array(Term term) {
        if (resolve(term, null) instanceof Typed.Reference array && array.hasCells()) {
            return array;
        }
        throw text.reject(term, "this is not an array or a list");
    }

    private static Typed unboxed(Typed typed) {
        return typed instanceof Typed.Reference reference ? reference.unboxed() : typed;
    }

    private Typed resolve(Term term, @Nullable Class<?> expected) {
        if (term instanceof Term.Numeral numeral) {
            return Typed.Single.constant(long.class, numeral.value());
        } else if (term instanceof Term.Truth truth) {
            return Typed.Single.constant(boolean.class, truth.value() ? 1 : 0);
        } else if (term instanceof Term.Name name) {
            return names.isCondition(name.name())
                    ? call(term, name.name(), List.of())
                    : names.resolve(term, name.name(), expected);
        } else if (term instanceof Term.Member member) {
            return names.member(member, resolve(member.owner(), null), member.name());
        } else if (term instanceof Term.Index index) {
            return array(index.array()).cell(as(long.class, index.index()));
        } else if (term instanceof Term.Call call) {
            return call(term, call.name(), call.arguments());
        } else if (term instanceof Term.Unary unary) {
            return unary(unary.op(), unary.operand());
        } else if (term instanceof Term.Binary binary) {
            return binary(binary);
        }
        return conditional((Term.Conditional) term, expected);
    }

    /** The comparison of an object with null; null for any other term. */
    private Typed.@Nullable Single nullTest(Term.Binary term) {
        boolean equal = term.op() == BinaryOp.EQUAL;
        if ((equal || term.op() == BinaryOp.NOT_EQUAL)
                && isNull(term.left()) != isNull(term.right())
                && resolve(isNull(term.left()) ? term.right() : term.left(), null) instanceof Typed.Reference object) {
            Quantity isNull = object.isNull().quantity();
            return new Typed.Single(boolean.class, equal ? isNull : state -> 1 - isNull.in(state));
        }
        return null;
    }

    private static boolean isNull(Term term) {
        return term instanceof Term.Name name && name.name().equals("null");
    }

    private Typed call(Term term, String name, List<Term> terms) {
        int condition = names.condition(term, name);
        Class<?>[] types = model.conditions().get(condition).declaration().getParameterTypes();
        if (types.length != terms.size()) {
            throw text.reject(
                    term,
                    "'" + name + "' takes " + types.length + (types.length == 1 ? " argument" : " arguments") + ", not "
                            + terms.size());
        }
        Quantity[] arguments = new Quantity[types.length];
        for (int i = 0; i < types.length; i++) {
            arguments[i] = fitting(types[i], as(Typed.widened(types[i]), terms.get(i)));
        }
        return new Typed.Single(boolean.class, state -> {
            for (Quantity argument : arguments) {
                state.push(argument.in(state));
            }
            return state.test(condition) ? 1 : 0;
        });
    }

    private Quantity fitting(Class<?> type, Quantity argument) {
        Interval range = Interval.of(type);
        return state -> {
            long number = argument.in(state);
            if (!range.contains(number)) {
                throw new ModelFault(
                        text.source() + ": the argument " + number + " does not fit the type " + type, null);
            }
            return number;
        };
    }

    private Typed unary(UnaryOp op, Term term) {
        Class<?> type = op == UnaryOp.NOT ? boolean.class : long.class;
        Quantity operand = as(type, term);
        return new Typed.Single(type, state -> op.apply(operand.in(state)));
    }

    private Typed binary(Term.Binary term) {
        Typed.Single nullTest = nullTest(term);
        if (nullTest != null) {
            return nullTest;
        }
        boolean typedByRight = names.needsType(term.left());
        Term leading = typedByRight ? term.right() : term.left();
        Typed.Single first = switch (term.op()) {
            case AND, OR -> new Typed.Single(boolean.class, as(boolean.class, leading));
            case EQUAL, NOT_EQUAL -> single(leading, null);
            case BIT_AND, BIT_OR, BIT_XOR -> bits(leading);
            default -> new Typed.Single(long.class, as(long.class, leading));
        };
        Quantity second = as(first.type(), typedByRight ? term.left() : term.right());
        Class<?> result = switch (term.op()) {
            case EQUAL, NOT_EQUAL, LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL -> boolean.class;
            default -> first.type();
        };
        // Only == and != accept an enum constant, and they do not care which side is which.
        return new Typed.Single(result, apply(term.op(), first.quantity(), second));
    }

    private Typed.Single bits(Term term) {
        Typed.Single operand = single(term, null);
        if (operand.type().isEnum()) {
            throw text.reject(term, "this is " + Typed.describe(operand.type()) + ", where a number is needed");
        }
        return operand;
    }

    private Quantity apply(BinaryOp op, Quantity left, Quantity right) {
        return switch (op) {
            case AND -> state -> left.in(state) == 0 ? 0 : right.in(state);
            case OR -> state -> left.in(state) != 0 ? 1 : right.in(state);
            case DIVIDE, REMAINDER -> state -> op.apply(left.in(state), divisor(right.in(state)));
            default -> state -> op.apply(left.in(state), right.in(state));
        };
    }

    private long divisor(long number) {
        if (number == 0) {
            throw new ModelFault(text.source() + ": division by zero", null);
        }
        return number;
    }

    private Typed conditional(Term.Conditional term, @Nullable Class<?> expected) {
        Quantity condition = as(boolean.class, term.condition());
        Typed.Single then = single(term.then(), expected);
        Quantity otherwise = as(then.type(), term.otherwise());
        return new Typed.Single(
                then.type(), state -> (condition.in(state) != 0 ? then.quantity() : otherwise).in(state));
    }
}
