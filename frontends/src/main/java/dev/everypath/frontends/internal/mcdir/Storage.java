package dev.everypath.frontends.internal.mcdir;

import dev.everypath.engine.internal.ir.Domain;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.frontends.internal.ir.Fields;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.frontends.internal.source.JsonValue;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The variables of one owner, and the effects that give its arrays their first values. */
final class Storage {
    private static final int LONGEST_ARRAY = 65_535;

    final Map<String, Variable> variables = new LinkedHashMap<>();
    final List<Effect> setup = new ArrayList<>();

    /** Runs show each name after the prefix. The names join those that are taken. */
    Storage(List<JsonValue> declarations, String prefix, Set<String> taken) {
        for (JsonValue json : declarations) {
            String name = Fields.declare(json, "name", taken);
            variables.put(name, declare(json, prefix + name));
        }
    }

    long cells() {
        return variables.values().stream().mapToLong(Variable::cells).sum();
    }

    private Variable declare(JsonValue json, String name) {
        DataType type = Fields.constant(json.required("type"), DataType.values());
        int min = Fields.find(json, "min")
                .map(bound -> bound.asInt(type.min, type.max))
                .orElse(type.min);
        int max = Fields.find(json, "max")
                .map(bound -> bound.asInt(min, type.max))
                .orElse(type.max);
        int length = Fields.bounded(json, "len", LONGEST_ARRAY);
        List<Integer> values = Fields.list(json, "init").stream()
                .map(value -> value.asInt(min, max))
                .toList();
        if (values.isEmpty() && (min > 0 || max < 0)) {
            throw json.reject("without 'init' it starts at 0, which is outside " + min + ".." + max);
        } else if (!values.isEmpty() && values.size() != Math.max(1, length)) {
            throw json.required("init")
                    .reject("expected " + Wording.count(Math.max(1, length), "value") + ", but found " + values.size());
        }
        int first = values.isEmpty() ? 0 : values.get(0);
        Variable variable = new Variable(name, length == 0 ? List.of() : List.of(length), Domain.of(min, max), first);
        for (int cell = 1; cell < values.size(); cell++) {
            if (values.get(cell) != first) {
                setup.add(new Effect.Assign(
                        new Expr.Read(variable, List.of(Expr.constant(cell))), Expr.constant(values.get(cell))));
            }
        }
        return variable;
    }
}
