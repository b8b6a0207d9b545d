package dev.everypath.frontends.internal.mcdir;

import dev.everypath.engine.internal.ir.Channel;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Parts;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.frontends.internal.ir.TreeOp;
import dev.everypath.frontends.internal.ir.Youngest;
import dev.everypath.frontends.internal.listing.JsonObject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes the expressions of one process.
 *
 * @param slot null for a claim
 */
record TreeWriter(Survey survey, Roster.@Nullable Slot slot) {
    /** Only a guard that decides whether a move begins may ask for {@code timeout}. */
    JsonObject openingGuard(Expr expr) {
        return write(expr, 1);
    }

    JsonObject write(Expr expr) {
        Inexpressible.unless(!Parts.any(List.of(expr), part -> part == Expr.Builtin.TIMEOUT));
        return write(expr, 1);
    }

    /** The fields {@code var} and {@code index} of an assignment, or of an argument of a receive. */
    JsonObject target(Expr.Read target) {
        return new JsonObject()
                .put("var", name(target.variable()))
                .putAny(
                        "index",
                        target.indices().isEmpty()
                                ? null
                                : write(target.indices().get(0)));
    }

    JsonObject assignment(Expr.Read target, Expr value) {
        return target(target).put("value", write(value));
    }

    private JsonObject write(Expr expr, int depth) {
        Inexpressible.unless(depth <= Expr.MAX_HEIGHT / 2);
        survey.spend(depth);
        if (expr instanceof Expr.Constant constant) {
            return Trees.constant(constant.value());
        } else if (expr instanceof Expr.ChannelId
                || (expr instanceof Expr.Read read && survey.standsForChannel(read.variable()))) {
            return Trees.constant(survey.channelIds(expr).orElseThrow().get(0));
        } else if (expr instanceof Expr.Read read) {
            return read.indices().isEmpty()
                    ? Trees.named(TreeOp.VAR, name(read.variable()))
                    : Trees.named(
                            TreeOp.INDEX,
                            name(read.variable()),
                            write(read.indices().get(0), depth + 1));
        } else if (Youngest.isTest(expr)) {
            return isYoungest();
        } else if (expr instanceof Expr.Binary binary) {
            return Trees.apply(
                    TreeOp.of(binary.op()).orElseThrow(Inexpressible::new),
                    write(binary.left(), depth + 1),
                    write(binary.right(), depth + 1));
        } else if (expr instanceof Expr.Unary unary) {
            return unary(unary, depth);
        } else if (expr instanceof Expr.Length length) {
            return survey.fixedChannel(length.channel())
                    .map(channel -> Trees.named(TreeOp.LEN, channel.name()))
                    .orElseGet(() -> Trees.apply(TreeOp.CLEN, validId(length.channel(), depth)));
        } else if (expr instanceof Expr.IsFull full) {
            // A rendezvous channel is always full for mcd, and never for SPIN.
            Inexpressible.unless(
                    survey.possibleChannels(full.channel()).stream().noneMatch(Channel::isRendezvous));
            return Trees.apply(TreeOp.CFULL, validId(full.channel(), depth));
        } else if (expr == Expr.Builtin.PID) {
            return self().isDynamic() ? Trees.about(TreeOp.PID, self().index()) : Trees.constant(self().index());
        }
        Inexpressible.unless(expr == Expr.Builtin.PROCESS_COUNT || expr == Expr.Builtin.TIMEOUT);
        return Trees.apply(expr == Expr.Builtin.TIMEOUT ? TreeOp.TIMEOUT : TreeOp.NRPR);
    }

    private JsonObject unary(Expr.Unary unary, int depth) {
        JsonObject operand = write(unary.operand(), depth + 1);
        return switch (unary.op()) {
            case NOT -> Trees.apply(TreeOp.NOT, operand);
            case NEGATE -> Trees.apply(TreeOp.NEG, operand);
            case COMPLEMENT -> throw new Inexpressible();
            case TO_INT -> {
                Inexpressible.unless(Range.of(unary.operand()).isWithin(Integer.MIN_VALUE, Integer.MAX_VALUE));
                yield operand;
            }
        };
    }

    /** Asking about an id of no channel is an error for us, and gives 0 in mcd. */
    private JsonObject validId(Expr channel, int depth) {
        Inexpressible.unless(survey.channelIds(channel).isPresent());
        return write(channel, depth + 1);
    }

    private JsonObject isYoungest() {
        if (survey.keepsTable) {
            return Trees.about(TreeOp.YOUNGEST, self().index());
        }
        List<JsonObject> laterOnesHaveEnded = survey.roster.slots.stream()
                .skip(self().index() + 1L)
                .map(later ->
                        Trees.apply(TreeOp.EQ, Trees.about(TreeOp.PC, later.index()), Trees.constant(later.absent())))
                .toList();
        survey.spend(2L * laterOnesHaveEnded.size() * laterOnesHaveEnded.size());
        return Trees.fold(TreeOp.AND, laterOnesHaveEnded, 1);
    }

    /** In the document a local hides a global of its name throughout its process. */
    private String name(Variable variable) {
        String name = variable.toString();
        if (slot != null && survey.isGlobal(variable)) {
            survey.spend(slot.type().locals().size() / 16);
            Inexpressible.unless(slot.type().locals().stream()
                    .noneMatch(local -> local.toString().equals(name)));
        }
        return name;
    }

    private Roster.Slot self() {
        if (slot == null) {
            throw new Inexpressible();
        }
        return slot;
    }
}
