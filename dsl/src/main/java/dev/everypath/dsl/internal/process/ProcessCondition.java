package dev.everypath.dsl.internal.process;

import dev.everypath.dsl.internal.typed.Operand;
import dev.everypath.dsl.internal.typed.Sort;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.UnaryOp;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.expression.ConditionText;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.expression.Term;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Gives a condition that is text its meaning in a program, and checks its types as Java would. */
record ProcessCondition(ProgramParts program, ConditionText text) {

    private record Typed(Sort sort, Expr expr) {}

    Expr read() {
        return as(Sort.BOOLEAN, text.parse());
    }

    private Expr as(Sort sort, Term term) {
        Typed typed = resolve(term, sort);
        if (!typed.sort().equals(sort)) {
            throw text.reject(term, "this is " + typed.sort() + ", where " + sort + " is needed");
        }
        return typed.expr();
    }

    /** The expected type says which enum a constant is of. */
    private Typed resolve(Term term, Sort expected) {
        if (term instanceof Term.Numeral numeral) {
            return new Typed(Sort.INTEGER, Expr.constant(numeral.value()));
        } else if (term instanceof Term.Truth truth) {
            return new Typed(Sort.BOOLEAN, Expr.constant(truth.value() ? 1 : 0));
        } else if (term instanceof Term.Name name) {
            return name(name, expected);
        } else if (term instanceof Term.Index index) {
            Storage array = storage(index.array(), true, List.of());
            return new Typed(array.sort(), new Expr.Read(array.variable(), List.of(as(Sort.INTEGER, index.index()))));
        } else if (term instanceof Term.Call call) {
            Operand called = call(call);
            return new Typed(called.sort(), called.expr());
        } else if (term instanceof Term.Unary unary) {
            Sort sort = unary.op() == UnaryOp.NOT ? Sort.BOOLEAN : Sort.INTEGER;
            return new Typed(sort, new Expr.Unary(unary.op(), as(sort, unary.operand())));
        } else if (term instanceof Term.Binary binary) {
            return binary(binary);
        } else if (term instanceof Term.Conditional choice) {
            Typed then = resolve(choice.then(), expected);
            Expr condition = as(Sort.BOOLEAN, choice.condition());
            return new Typed(
                    then.sort(), new Expr.Conditional(condition, then.expr(), as(then.sort(), choice.otherwise())));
        }
        throw unreadableName(term);
    }

    private Typed binary(Term.Binary term) {
        return switch (term.op()) {
            case AND, OR -> both(term, Sort.BOOLEAN);
            case EQUAL, NOT_EQUAL, LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL -> comparison(term);
            default -> both(term, Sort.INTEGER);
        };
    }

    private Typed both(Term.Binary term, Sort sort) {
        return new Typed(sort, new Expr.Binary(term.op(), as(sort, term.left()), as(sort, term.right())));
    }

    private Typed comparison(Term.Binary term) {
        boolean typedByRight = term.left() instanceof Term.Name name
                && !program.variables().containsKey(name.name())
                && !(term.right() instanceof Term.Name other
                        && !program.variables().containsKey(other.name()));
        Typed leading = resolve(typedByRight ? term.right() : term.left(), Sort.INTEGER);
        Expr other = as(leading.sort(), typedByRight ? term.left() : term.right());
        return new Typed(
                Sort.BOOLEAN,
                typedByRight
                        ? new Expr.Binary(term.op(), other, leading.expr())
                        : new Expr.Binary(term.op(), leading.expr(), other));
    }

    private Typed name(Term.Name name, Sort expected) {
        List<String> constants = expected.constants().stream().map(Sort::text).toList();
        if (constants.contains(name.name()) && !program.variables().containsKey(name.name())) {
            return new Typed(expected, Expr.constant(constants.indexOf(name.name())));
        }
        Storage scalar = storage(name, false, constants);
        return new Typed(scalar.sort(), Expr.read(scalar.variable()));
    }

    private Storage storage(Term term, boolean isArray, List<String> otherNames) {
        Storage storage = find(term, program.variables(), "variable", otherNames);
        if (storage.isArray() != isArray) {
            throw text.reject(term, isArray ? "this is not an array" : "this is an array; name one of its cells");
        }
        return storage;
    }

    private Operand call(Term.Call call) {
        List<Term> arguments = call.arguments();
        if (call.name().equals("len") && arguments.size() == 1) {
            return find(arguments.get(0), program.channels(), "channel", List.of())
                    .size();
        } else if (call.name().equals("at") && arguments.size() == 2) {
            ProcessParts process = find(arguments.get(0), program.processes(), "process", List.of());
            String location = spelling(arguments.get(1));
            return process.atKnown(location).orElseThrow(() -> text.reject(arguments.get(1), process.lacks(location)));
        }
        throw text.reject(call, "the functions are len(channel) and at(process, location)");
    }

    private <T> T find(Term term, Map<String, T> declared, String kind, List<String> otherNames) {
        String name = spelling(term);
        T found = declared.get(name);
        if (found == null) {
            List<String> known = Stream.concat(declared.keySet().stream(), otherNames.stream())
                    .toList();
            throw text.reject(term, "there is no " + kind + " '" + name + "'" + Spelling.didYouMean(name, known));
        }
        return found;
    }

    private String spelling(Term term) {
        if (term instanceof Term.Name name) {
            return name.name();
        }
        throw unreadableName(term);
    }

    private Rejection unreadableName(Term term) {
        return text.reject(term, "expected a name here; put one with unusual characters in quotes");
    }
}
