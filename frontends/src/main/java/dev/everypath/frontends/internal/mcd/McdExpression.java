package dev.everypath.frontends.internal.mcd;

import com.fasterxml.jackson.core.JsonToken;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.space.Atom;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.frontends.internal.ir.ExpressionTree;
import dev.everypath.frontends.internal.ir.ProgramScope;
import dev.everypath.frontends.internal.ir.TreeOp;
import dev.everypath.frontends.internal.source.JsonValue;
import java.util.List;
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
            if (written != null && model.definition() instanceof Program program) {
                return written.lower(new ProgramScope(program));
            }
            return model.condition(text, SOURCE);
        });
    }

    /** Whether it has the same value in every state of every model. */
    boolean isConstant() {
        return variables().isEmpty()
                && (tree == null
                        || !tree.uses(op ->
                                op.readsProcessTable() || op == TreeOp.PC || op == TreeOp.CLEN || op == TreeOp.CFULL));
    }
}
