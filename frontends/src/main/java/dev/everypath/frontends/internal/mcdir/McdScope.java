package dev.everypath.frontends.internal.mcdir;

import dev.everypath.engine.internal.ir.Channel;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.ir.Build;
import dev.everypath.frontends.internal.ir.ExpressionTree;
import dev.everypath.frontends.internal.ir.Fields;
import dev.everypath.frontends.internal.ir.Scope;
import dev.everypath.frontends.internal.ir.TreeOp;
import dev.everypath.frontends.internal.source.JsonValue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What names mean at one point of a document.
 *
 * @param owner whose locals are in sight
 * @param mover the process that is taking a step, and so may stand between two locations in the engine
 * @param moverAt where the mover stands as far as the document is concerned
 * @param seesTimeout whether {@code timeout} can be true here
 */
record McdScope(
        Declarations all,
        @Nullable Instance owner,
        @Nullable Instance mover,
        int moverAt,
        boolean seesTimeout) implements Scope {
    static McdScope ofProperties(Declarations all) {
        return new McdScope(all, null, null, 0, false);
    }

    Expr lower(JsonValue expr) {
        Expr lowered = ExpressionTree.of(expr).lower(this);
        all.bulk.add(List.of(lowered), expr::reject);
        return lowered;
    }

    /** The variable or element that an assignment or a receive stores into. */
    Expr.Read target(JsonValue object) {
        return ExpressionTree.cell(this, object, Fields.find(object, "index").map(this::lower));
    }

    List<Effect> assignments(List<JsonValue> written) {
        return written.stream()
                .<Effect>map(assign -> new Effect.Assign(target(assign), lower(assign.required("value"))))
                .toList();
    }

    @Override
    public Optional<Variable> variable(String name) {
        Variable local = owner == null ? null : owner.locals.variables.get(name);
        return Optional.ofNullable(local == null ? all.globals.variables.get(name) : local);
    }

    @Override
    public Collection<String> names() {
        List<String> names = new ArrayList<>(owner == null ? Set.of() : owner.locals.variables.keySet());
        names.addAll(all.globals.variables.keySet());
        return names;
    }

    @Override
    public List<Channel> channels() {
        return all.channels;
    }

    @Override
    public Expr fact(TreeOp op, long index, Place place) {
        if (op == TreeOp.TIMEOUT) {
            return seesTimeout ? Expr.Builtin.TIMEOUT : Build.FALSE;
        } else if (op == TreeOp.NRPR) {
            return table().count();
        }
        Instance process = all.processes.get(Fields.index(place, index, all.processes.size(), "process"));
        return switch (op) {
            case PID -> table().position(process);
            case YOUNGEST -> table().isYoungest(process);
            default ->
                process.equals(mover)
                        ? Expr.constant(moverAt)
                        : observable(process, place).location();
        };
    }

    @Override
    public Expr isAt(String name, String label, Place place) {
        Instance process = Stream.concat(
                        all.processes.stream().filter(each -> each.name.equals(name)),
                        all.processes.stream().filter(each -> each.name.startsWith(name + ":")))
                .findFirst()
                .orElseThrow(() -> place.reject("there is no process '" + name + "'"
                        + Spelling.didYouMean(
                                name,
                                all.processes.stream().map(each -> each.name).toList())));
        List<Integer> named =
                process.locationsWhere(at -> process.locationName(at).equals(label));
        if (named.isEmpty()) {
            List<String> known = IntStream.range(0, process.locationCount())
                    .mapToObj(process::locationName)
                    .toList();
            throw place.reject(
                    "'" + process.name + "' has no location '" + label + "'" + Spelling.didYouMean(label, known));
        }
        return observable(process, place).isAtAny(named);
    }

    private static Instance observable(Instance process, Place place) {
        if (process.isClaim()) {
            throw place.reject("Everypath cannot tell where the claim '" + process.name
                    + "' stands, since a claim is no part of its states");
        }
        return process;
    }

    private ProcessTable table() {
        if (all.table == null) {
            String cause = "the model keeps no table of live processes, so a property cannot ask about them";
            throw new Rejection(NOT_EXECUTED, null, cause, new Rejection.Detail(0, cause));
        }
        return all.table;
    }
}
