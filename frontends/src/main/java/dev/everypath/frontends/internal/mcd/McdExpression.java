package dev.everypath.frontends.internal.mcd;

import com.fasterxml.jackson.core.JsonToken;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.space.Atom;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.ir.Bulk;
import dev.everypath.frontends.internal.ir.ExpressionTree;
import dev.everypath.frontends.internal.ir.Scope;
import dev.everypath.frontends.internal.ir.TreeOp;
import dev.everypath.frontends.internal.source.JsonValue;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The condition of an invariant or a reachability property, as mcd takes it. */
public final class McdExpression {
    private static final String SOURCE = "expr";

    private final String text;
    private final @Nullable ExpressionTree tree;

    private McdExpression(String text, @Nullable ExpressionTree tree) {
        this.text = text;
        this.tree = tree;
    }

    /** Takes an expression object, or a string: mostly a variable's name, but any condition of the model will do. */
    public static McdExpression of(JsonValue expr) {
        if (expr.token() == JsonToken.VALUE_STRING) {
            return new McdExpression(expr.asString(), null);
        }
        return Refusals.as("ir", () -> {
            ExpressionTree tree = ExpressionTree.of(expr);
            return new McdExpression(tree.text(), tree);
        });
    }

    public String text() {
        return text;
    }

    /** In the order of first use. */
    public List<String> variables() {
        return tree == null ? UsedNames.in(text) : tree.names();
    }

    public Atom atom(Checkable model) {
        ExpressionTree written = tree;
        return Refusals.as("ir", () -> {
            Optional<Scope> scope = Scope.of(model);
            if (written == null || scope.isEmpty()) {
                return model.condition(text, SOURCE);
            }
            Expr atom = written.lower(scope.get());
            new Bulk().add(List.of(atom), cause -> new Rejection("ir", null, cause));
            return atom;
        });
    }

    /** Whether it has the same value in every state of every model. */
    boolean isConstant() {
        return variables().isEmpty() && (tree == null || !tree.uses(TreeOp::looksBeyondVariables));
    }
}
