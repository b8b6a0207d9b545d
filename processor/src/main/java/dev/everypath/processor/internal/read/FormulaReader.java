package dev.everypath.processor.internal.read;

import dev.everypath.dsl.Ctl;
import dev.everypath.dsl.Ltl;
import dev.everypath.dsl.internal.formula.DeclaredFormula;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.expression.ConditionText;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.expression.Term;
import dev.everypath.frontends.internal.formula.ParsedFormula;
import dev.everypath.frontends.internal.formula.WrittenAtom;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Checks the {@code @Ltl} and {@code @Ctl} formulas of a model: their ids, their syntax and the names in them. */
final class FormulaReader {
    private final Members members;
    private final Problems problems;
    private final Map<String, ExecutableElement> conditions = new LinkedHashMap<>();
    private final Map<String, VariableElement> fields = new LinkedHashMap<>();
    private final Set<String> enumConstants = new LinkedHashSet<>();

    FormulaReader(
            Members members,
            Problems problems,
            List<ExecutableElement> conditionMethods,
            Set<TypeMirror> enumsInState) {
        enumsInState.forEach(this::addEnum);
        this.members = members;
        this.problems = problems;
        for (ExecutableElement method : conditionMethods) {
            conditions.put(method.getSimpleName().toString(), method);
            method.getParameters().forEach(parameter -> addEnum(parameter.asType()));
        }
        for (VariableElement field : members.fields()) {
            if (Members.isState(field) || Members.isConstant(field)) {
                fields.put(field.getSimpleName().toString(), field);
                addEnum(TypeRules.cell(field.asType()));
            }
        }
    }

    void check() {
        for (TypeElement owner : members.ancestry()) {
            Set<String> ids = new HashSet<>();
            for (DeclaredFormula formula :
                    DeclaredFormula.of(owner.getAnnotationsByType(Ltl.class), owner.getAnnotationsByType(Ctl.class))) {
                try {
                    checkId(formula, ids);
                    check(formula);
                } catch (Rejection mistake) {
                    problems.reportOnFormula(owner, formula.name(), String.valueOf(mistake.getMessage()));
                }
            }
        }
    }

    private void checkId(DeclaredFormula formula, Set<String> ids) {
        String id = formula.name();
        ExecutableElement method = conditions.get(id);
        if (!SourceVersion.isIdentifier(id)) {
            throw reject(formula, "a property needs a name such as a method could have");
        } else if (MethodReader.isReservedId(id)) {
            throw reject(formula, "this id is kept for Everypath's own use; choose another name");
        } else if (!ids.add(id) || (method != null && MethodReader.isProperty(method))) {
            throw reject(formula, "another property has this name, and reports know each by its name; rename one");
        }
    }

    private void check(DeclaredFormula formula) {
        ParsedFormula parsed = formula.parse();
        for (WrittenAtom atom : parsed.atoms()) {
            try {
                checkAtom(new ConditionText(atom.text(), formula.title()), formula.variables());
            } catch (Rejection mistake) {
                throw parsed.source().relocate(mistake, atom);
            }
        }
        Set<String> seen = new HashSet<>();
        for (String variable : formula.variables()) {
            if (!seen.add(variable) || fields.containsKey(variable) || conditions.containsKey(variable)) {
                throw reject(formula, "forEach names '" + variable + "', which has a meaning already; choose another");
            }
            checkValues(formula, variable);
        }
    }

    private void checkValues(DeclaredFormula formula, String variable) {
        List<VariableElement> parameters = formula.usesOf(variable).stream()
                .<VariableElement>map(use -> Objects.requireNonNull(conditions.get(use.proposition()))
                        .getParameters()
                        .get(use.position()))
                .toList();
        if (parameters.isEmpty()) {
            throw reject(
                    formula,
                    "forEach takes the values of a proposition's parameter, but '" + variable + "' is passed to none");
        } else if (parameters.stream()
                .noneMatch(each -> Bounds.isBounded(each) || TypeRules.isEnumerable(each.asType()))) {
            VariableElement first = parameters.get(0);
            throw reject(
                    formula,
                    "'" + variable
                            + "' has no values to take; add @IndexOf(\"array\") or @Range(max = n) to parameter '"
                            + first + "' of '" + formula.usesOf(variable).get(0).proposition() + "'");
        }
    }

    private void checkAtom(ConditionText text, List<String> variables) {
        Term whole = text.parse();
        for (Term term : DeclaredFormula.termsIn(whole)) {
            if (term instanceof Term.Call call) {
                checkCall(text, term, call.name(), call.arguments().size());
            } else if (term instanceof Term.Name name && !variables.contains(name.name())) {
                checkName(text, name);
            }
        }
        VariableElement field = whole instanceof Term.Name name ? fields.get(name.name()) : null;
        if (field != null && !mayBeBoolean(field.asType())) {
            throw text.reject(whole, "'" + field + "' has type " + field.asType() + ", where a boolean is needed");
        }
    }

    private void checkName(ConditionText text, Term.Name term) {
        String name = term.name();
        if (fields.containsKey(name.split("\\.", -1)[0]) || enumConstants.contains(name) || name.equals("null")) {
            return;
        } else if (!members.methods(name).isEmpty()) {
            checkCall(text, term, name, 0);
            return;
        }
        List<String> known = new ArrayList<>(conditions.keySet());
        known.addAll(fields.keySet());
        known.addAll(enumConstants);
        throw text.reject(term, "the model has nothing named '" + name + "'" + advice(name, known));
    }

    private void checkCall(ConditionText text, Term term, String name, int arguments) {
        ExecutableElement method = conditions.get(name);
        if (method == null) {
            throw text.reject(
                    term,
                    members.methods(name).isEmpty()
                            ? "the model has no proposition '" + name + "'" + advice(name, conditions.keySet())
                            : "'" + name + "' is a method, but no proposition; an atom needs @Proposition");
        }
        int needed = method.getParameters().size();
        if (needed != arguments) {
            throw text.reject(
                    term,
                    "'" + name + "' takes " + needed + (needed == 1 ? " argument" : " arguments") + ", not "
                            + arguments);
        }
    }

    private static boolean mayBeBoolean(TypeMirror type) {
        return type.getKind() == TypeKind.BOOLEAN
                || type.getKind() == TypeKind.TYPEVAR
                || (type.getKind() == TypeKind.DECLARED
                        && ((DeclaredType) type).asElement().getSimpleName().contentEquals("Boolean"));
    }

    private String advice(String typed, Collection<String> known) {
        String nearest = Spelling.didYouMean(typed, known);
        return !nearest.isEmpty() || conditions.isEmpty()
                ? nearest
                : "; its propositions are " + Spelling.list(conditions.keySet());
    }

    private void addEnum(TypeMirror type) {
        if (TypeRules.isEnum(type)) {
            TypeElement owner = (TypeElement) ((DeclaredType) type).asElement();
            owner.getEnclosedElements().stream()
                    .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
                    .forEach(constant ->
                            enumConstants.addAll(List.of(constant.toString(), owner.getSimpleName() + "." + constant)));
        }
    }

    private static Rejection reject(DeclaredFormula formula, String problem) {
        return new Rejection("semantic", null, formula.title() + ": " + problem);
    }
}
