package dev.everypath.processor.internal.read;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import dev.everypath.dsl.Action;
import dev.everypath.dsl.Bound;
import dev.everypath.dsl.Invariant;
import dev.everypath.dsl.Reachable;
import dev.everypath.dsl.StepInvariant;
import dev.everypath.dsl.Symmetric;
import dev.everypath.dsl.Terminal;
import java.lang.annotation.Annotation;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * Finds where an action or a property, or a method of the model that it calls, singles out a constant of a symmetric enum.
 * As with {@link StateWrites}, only names can be seen, and the rest is left to the search. Initial states and the
 * propositions of formulas need not be symmetric.
 */
final class NamedIds {
    private static final List<Class<? extends Annotation>> ROLES =
            List.of(Action.class, Invariant.class, StepInvariant.class, Reachable.class, Terminal.class, Bound.class);
    private static final Set<String> ORDERINGS = Set.of("ordinal", "compareTo");

    private final ProcessingEnvironment environment;
    private final Members members;
    private final Problems problems;
    private final Map<String, TypeElement> enums = new HashMap<>();
    private final Set<ExecutableElement> visited = new HashSet<>();

    NamedIds(ProcessingEnvironment environment, Members members, Problems problems) {
        this.environment = environment;
        this.members = members;
        this.problems = problems;
    }

    void check() {
        members.fields().forEach(field -> addEnumsIn(field.asType()));
        members.methods()
                .forEach(method -> method.getParameters().forEach(parameter -> addEnumsIn(parameter.asType())));
        members.ancestry()
                .forEach(owner ->
                        ElementFilter.typesIn(owner.getEnclosedElements()).forEach(type -> addEnumsIn(type.asType())));
        for (ExecutableElement method : members.methods()) {
            if (!enums.isEmpty() && ROLES.stream().anyMatch(role -> method.getAnnotation(role) != null)) {
                members.methods(method.getSimpleName().toString()).stream()
                        .filter(last -> last.equals(method) || members.overrides(last, method))
                        .forEach(this::scan);
            }
        }
    }

    private void addEnumsIn(TypeMirror type) {
        if (type.getKind() == TypeKind.ARRAY) {
            addEnumsIn(((ArrayType) type).getComponentType());
        } else if (type.getKind() == TypeKind.DECLARED) {
            TypeElement element = (TypeElement) ((DeclaredType) type).asElement();
            if (element.getKind() == ElementKind.ENUM && element.getAnnotation(Symmetric.class) != null) {
                enums.put(element.getSimpleName().toString(), element);
            }
            ((DeclaredType) type).getTypeArguments().forEach(this::addEnumsIn);
        }
    }

    private void scan(ExecutableElement method) {
        MethodTree source = Trees.instance(environment).getTree(method);
        if (source != null && visited.add(method)) {
            new Scanner(method).scan(source, null);
        }
    }

    private final class Scanner extends TreeScanner<@Nullable Void, @Nullable Void> {
        private final ExecutableElement method;
        private final Map<String, String> typesOfLocals = new HashMap<>();
        private boolean reported;

        Scanner(ExecutableElement method) {
            this.method = method;
        }

        @Override
        public @Nullable Void visitVariable(VariableTree variable, @Nullable Void unused) {
            typesOfLocals.put(variable.getName().toString(), String.valueOf(variable.getType()));
            return super.visitVariable(variable, null);
        }

        @Override
        public @Nullable Void visitMemberSelect(MemberSelectTree member, @Nullable Void unused) {
            TypeElement owner = enumNamed(member.getExpression().toString());
            if (owner != null
                    && owner.getEnclosedElements().stream()
                            .anyMatch(each -> each.getKind() == ElementKind.ENUM_CONSTANT
                                    && each.getSimpleName().contentEquals(member.getIdentifier()))) {
                report(owner, "names " + member, "take the id as a parameter, or loop over all of them");
            }
            checkOrdering(
                    enumOf(member.getExpression()),
                    member,
                    member.getIdentifier().toString());
            return super.visitMemberSelect(member, null);
        }

        @Override
        public @Nullable Void visitMemberReference(MemberReferenceTree reference, @Nullable Void unused) {
            checkOrdering(
                    enumNamed(reference.getQualifierExpression().toString()),
                    reference,
                    reference.getName().toString());
            return super.visitMemberReference(reference, null);
        }

        @Override
        public @Nullable Void visitSwitch(SwitchTree choice, @Nullable Void unused) {
            checkSwitch(choice.getExpression(), choice.getCases());
            return super.visitSwitch(choice, null);
        }

        @Override
        public @Nullable Void visitSwitchExpression(SwitchExpressionTree choice, @Nullable Void unused) {
            checkSwitch(choice.getExpression(), choice.getCases());
            return super.visitSwitchExpression(choice, null);
        }

        @Override
        public @Nullable Void visitMethodInvocation(MethodInvocationTree call, @Nullable Void unused) {
            List<ExecutableElement> own =
                    members.methods(call.getMethodSelect().toString().replaceFirst("^this\\.", ""));
            if (own.size() == 1) {
                NamedIds.this.scan(own.get(0));
            }
            return super.visitMethodInvocation(call, null);
        }

        private void checkOrdering(@Nullable TypeElement ids, Tree use, String callee) {
            if (ids != null && ORDERINGS.contains(callee)) {
                report(ids, "calls " + use, "compare ids only with ==, and keep what each has in a Map");
            }
        }

        private void checkSwitch(ExpressionTree selector, List<? extends CaseTree> cases) {
            ExpressionTree bare = selector instanceof ParenthesizedTree wrapped ? wrapped.getExpression() : selector;
            TypeElement ids = enumOf(bare);
            if (ids != null && cases.size() > 1) {
                report(ids, "switches on '" + bare + "'", "do the same for each id");
            }
        }

        /** The symmetric enum with which a variable is declared. */
        private @Nullable TypeElement enumOf(ExpressionTree expression) {
            if (!(expression instanceof IdentifierTree variable)) {
                return null;
            }
            String name = variable.getName().toString();
            String local = typesOfLocals.get(name);
            return enumNamed(
                    local != null
                            ? local
                            : members.field(name)
                                    .map(field -> field.asType().toString())
                                    .orElse(""));
        }

        private @Nullable TypeElement enumNamed(String name) {
            TypeElement found = enums.get(name.substring(name.lastIndexOf('.') + 1));
            return found != null && ("." + found.getQualifiedName()).endsWith("." + name) ? found : null;
        }

        private void report(TypeElement ids, String deed, String advice) {
            if (!reported) {
                problems.report(
                        method,
                        "Symmetric",
                        "'%s' %s, but the constants of %s are declared interchangeable; %s",
                        method.getSimpleName(),
                        deed,
                        ids.getSimpleName(),
                        advice);
            }
            reported = true;
        }
    }
}
