package dev.everypath.processor.internal.read;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import org.jspecify.annotations.Nullable;

/**
 * Finds plain writes to the state in a method's source, and in the model's methods that it calls. Only javac shows
 * source to a processor, and only by name, so this is a courtesy: what it misses is caught when the model runs.
 */
final class StateWrites {
    private static final Set<Tree.Kind> STEPS = Set.of(
            Tree.Kind.PREFIX_INCREMENT,
            Tree.Kind.PREFIX_DECREMENT,
            Tree.Kind.POSTFIX_INCREMENT,
            Tree.Kind.POSTFIX_DECREMENT);

    private final Trees trees;
    private final Members members;

    private StateWrites(Trees trees, Members members) {
        this.trees = trees;
        this.members = members;
    }

    /** Empty under a compiler that does not show source. */
    static Optional<StateWrites> of(ProcessingEnvironment environment, Members members) {
        try {
            return Optional.of(new StateWrites(Trees.instance(environment), members));
        } catch (IllegalArgumentException notJavac) {
            return Optional.empty();
        }
    }

    boolean hasSource(Element element) {
        return trees.getTree(element) != null;
    }

    /** The name of a state field that the method is seen to write. */
    Optional<String> writtenBy(ExecutableElement method) {
        return Optional.ofNullable(scan(method, new HashSet<>()));
    }

    private @Nullable String scan(ExecutableElement method, Set<ExecutableElement> visited) {
        MethodTree source = trees.getTree(method);
        return source == null || !visited.add(method) ? null : new Scanner(visited).scan(source, null);
    }

    private final class Scanner extends TreeScanner<@Nullable String, @Nullable Void> {
        private final Set<String> locals = new HashSet<>();
        private final Set<ExecutableElement> visited;

        Scanner(Set<ExecutableElement> visited) {
            this.visited = visited;
        }

        @Override
        public @Nullable String reduce(@Nullable String first, @Nullable String second) {
            return first != null ? first : second;
        }

        @Override
        public @Nullable String visitClass(ClassTree local, @Nullable Void unused) {
            return null;
        }

        @Override
        public @Nullable String visitVariable(VariableTree variable, @Nullable Void unused) {
            locals.add(variable.getName().toString());
            return super.visitVariable(variable, null);
        }

        @Override
        public @Nullable String visitAssignment(AssignmentTree assignment, @Nullable Void unused) {
            return reduce(stateField(assignment.getVariable()), super.visitAssignment(assignment, null));
        }

        @Override
        public @Nullable String visitCompoundAssignment(CompoundAssignmentTree assignment, @Nullable Void unused) {
            return reduce(stateField(assignment.getVariable()), super.visitCompoundAssignment(assignment, null));
        }

        @Override
        public @Nullable String visitUnary(UnaryTree unary, @Nullable Void unused) {
            return reduce(
                    STEPS.contains(unary.getKind()) ? stateField(unary.getExpression()) : null,
                    super.visitUnary(unary, null));
        }

        @Override
        public @Nullable String visitMethodInvocation(MethodInvocationTree call, @Nullable Void unused) {
            String callee = call.getMethodSelect().toString();
            List<ExecutableElement> own = members.methods(callee.replaceFirst("^this\\.", ""));
            String written = null;
            if (callee.matches("(java\\.util\\.)?Arrays\\.(fill|sort|setAll)")
                    && !call.getArguments().isEmpty()) {
                written = stateField(call.getArguments().get(0));
            } else if (own.size() == 1) {
                written = StateWrites.this.scan(own.get(0), visited);
            }
            return reduce(written, super.visitMethodInvocation(call, null));
        }

        private @Nullable String stateField(ExpressionTree target) {
            String name = "";
            if (target instanceof ArrayAccessTree cell) {
                return stateField(cell.getExpression());
            } else if (target instanceof IdentifierTree variable
                    && !locals.contains(variable.getName().toString())) {
                name = variable.getName().toString();
            } else if (target instanceof MemberSelectTree member
                    && member.getExpression().toString().equals("this")) {
                name = member.getIdentifier().toString();
            }
            return members.field(name).filter(Members::isState).isPresent() ? name : null;
        }
    }
}
