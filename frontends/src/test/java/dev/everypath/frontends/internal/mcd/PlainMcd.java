package dev.everypath.frontends.internal.mcd;

import static dev.everypath.frontends.internal.ir.Fields.flag;
import static dev.everypath.frontends.internal.ir.Fields.has;
import static dev.everypath.frontends.internal.ir.Fields.list;
import static dev.everypath.frontends.internal.ir.Fields.number;
import static dev.everypath.frontends.internal.ir.Fields.text;

import dev.everypath.frontends.internal.source.JsonValue;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs the documents of {@link RandomMcdIr} by the format's rules, as plainly as it can, and with none of the engine. */
final class PlainMcd {
    private static final int LONGEST_ATOMIC = 50;
    private static final int GLOBAL = -1;

    /** The model fails, or a pool runs dry. */
    static final class Failure extends RuntimeException {}

    /** The model is too large to be worth comparing. */
    static final class TooLarge extends RuntimeException {}

    record Outcome(long states, boolean deadlocks, boolean failsAssertion, boolean reachesGoal) {}

    /** Each variable, queue and location is a list under its name; so are the holder and the table. */
    private record State(Map<String, List<Long>> parts) {
        State copy() {
            Map<String, List<Long>> copied = new HashMap<>();
            parts.forEach((name, values) -> copied.put(name, new ArrayList<>(values)));
            return new State(copied);
        }

        List<Long> get(String name) {
            return Objects.requireNonNull(parts.get(name), name);
        }

        void set(String name, long value) {
            parts.put(name, new ArrayList<>(List.of(value)));
        }

        int pc(int process) {
            return get("pc " + process).get(0).intValue();
        }
    }

    private record Side(int process, JsonValue edge) {}

    private record Step(Side mover, @Nullable Side receiver) {}

    private final JsonValue model;
    private final List<JsonValue> processes;
    private final List<JsonValue> channels;
    private final Set<State> stored = new HashSet<>();
    private final Deque<State> queue = new ArrayDeque<>();
    private boolean failsAssertion;

    PlainMcd(JsonValue model) {
        this.model = model;
        this.processes = list(model, "processes");
        this.channels = list(model, "channels");
    }

    Outcome explore(int mostStates) {
        arrive(initial(), 0);
        boolean deadlocks = false;
        while (!queue.isEmpty()) {
            State state = queue.pop();
            List<Step> steps = movesOfAll(state, false);
            steps = steps.isEmpty() ? movesOfAll(state, true) : steps;
            deadlocks |= steps.isEmpty()
                    && !IntStream.range(0, processes.size()).allMatch(process -> mayEnd(state, process));
            steps.forEach(step -> arrive(fire(state, step), 0));
            if (stored.size() > mostStates) {
                throw new TooLarge();
            }
        }
        JsonValue goal = list(model, "properties").get(2).required("expr");
        return new Outcome(
                stored.size(),
                deadlocks,
                failsAssertion,
                stored.stream().anyMatch(state -> value(state, GLOBAL, goal, false) != 0));
    }

    private State initial() {
        State state = new State(new HashMap<>());
        state.set("holder", -1);
        state.parts.put("table", new ArrayList<>());
        channels.forEach(channel -> state.parts.put(text(channel, "name"), new ArrayList<>()));
        list(model, "globals").forEach(global -> declare(state, "", global));
        for (int index = 0; index < processes.size(); index++) {
            state.set("pc " + index, number(processes.get(index), "initial"));
            declare(state, index + ".", list(processes.get(index), "locals").get(0));
            if (!flag(processes.get(index), "dynamic")) {
                state.get("table").add((long) index);
            }
        }
        return state;
    }

    private static void declare(State state, String prefix, JsonValue variable) {
        List<Long> values =
                list(variable, "init").stream().map(JsonValue::asLong).toList();
        state.parts.put(prefix + text(variable, "name"), new ArrayList<>(values.isEmpty() ? List.of(0L) : values));
    }

    private void arrive(State state, int depth) {
        int holder = state.get("holder").get(0).intValue();
        List<Step> exclusive = holder < 0 ? List.of() : moves(state, holder, false);
        if (depth > LONGEST_ATOMIC) {
            throw new TooLarge();
        } else if (exclusive.isEmpty() && stored.add(state)) {
            queue.add(state);
        }
        exclusive.forEach(step -> arrive(fire(state, step), depth + 1));
    }

    private boolean mayEnd(State state, int process) {
        return edges(state, process).isEmpty()
                || has(list(processes.get(process), "locations").get(state.pc(process)), "labels");
    }

    private List<Side> edges(State state, int process) {
        return list(processes.get(process), "edges").stream()
                .filter(edge -> number(edge, "from") == state.pc(process))
                .map(edge -> new Side(process, edge))
                .toList();
    }

    private List<Step> movesOfAll(State state, boolean timeout) {
        return IntStream.range(0, processes.size())
                .boxed()
                .flatMap(process -> moves(state, process, timeout).stream())
                .toList();
    }

    private List<Step> moves(State state, int process, boolean timeout) {
        List<Step> steps = new ArrayList<>();
        for (Side side : edges(state, process)) {
            if (!passes(state, side, timeout, false)) {
                continue;
            }
            if (meets(state, side, "send")) {
                receivers(state, side).forEach(receiver -> steps.add(new Step(side, receiver)));
            } else if (!isOutranked(state, side, timeout, false)) {
                steps.add(new Step(side, null));
            }
        }
        return steps;
    }

    private boolean isOutranked(State state, Side side, boolean timeout, boolean inside) {
        long group = number(side.edge, "priority_group");
        return group != 0
                && edges(state, side.process).stream()
                        .anyMatch(other -> number(other.edge, "priority_group") == group
                                && number(other.edge, "priority") < number(side.edge, "priority")
                                && passes(state, other, timeout, inside));
    }

    /** Inside a d_step it is an error to meet a rendezvous send, whether or not it has a receiver. */
    private boolean passes(State state, Side side, boolean timeout, boolean inside) {
        if (!isGuarded(state, side, timeout)
                || (flag(side.edge, "else")
                        && edges(state, side.process).stream()
                                .anyMatch(
                                        other -> !flag(other.edge, "else") && passes(state, other, timeout, inside)))) {
            return false;
        } else if (meets(state, side, "send")) {
            return inside || !receivers(state, side).isEmpty();
        } else if (has(side.edge, "send")) {
            return queueOf(state, side, "send").size() < number(channel(state, side, "send"), "capacity");
        } else if (has(side.edge, "recv")) {
            List<Long> messages = queueOf(state, side, "recv");
            return !messages.isEmpty() && matches(state, side, messages.get(0));
        }
        return true;
    }

    private boolean isGuarded(State state, Side side, boolean timeout) {
        return Stream.concat(
                        processes.get(side.process).optional("provided").stream(), side.edge.optional("guard").stream())
                .allMatch(condition -> value(state, side.process, condition, timeout) != 0);
    }

    private List<Side> receivers(State state, Side sender) {
        return IntStream.range(0, processes.size())
                .filter(process -> process != sender.process)
                .boxed()
                .flatMap(process -> edges(state, process).stream())
                .filter(side -> meets(state, side, "recv")
                        && isGuarded(state, side, false)
                        && matches(state, side, sent(state, sender)))
                .toList();
    }

    private boolean matches(State state, Side side, long message) {
        return argument(side, "recv")
                .optional("match")
                .map(wanted -> value(state, side.process, wanted, false) == message)
                .orElse(true);
    }

    private long sent(State state, Side side) {
        return value(state, side.process, argument(side, "send"), false);
    }

    private static JsonValue argument(Side side, String operation) {
        return list(side.edge.required(operation), "args").get(0);
    }

    /** There is only one rendezvous channel. */
    private boolean meets(State state, Side side, String operation) {
        return has(side.edge, operation) && number(channel(state, side, operation), "capacity") == 0;
    }

    private List<Long> queueOf(State state, Side side, String operation) {
        return state.get(text(channel(state, side, operation), "name"));
    }

    private JsonValue channel(State state, Side side, String operation) {
        JsonValue transfer = side.edge.required(operation);
        return has(transfer, "sel")
                ? channels.get((int) value(state, side.process, transfer.required("sel"), false) - 1)
                : channels.stream()
                        .filter(channel -> text(channel, "name").equals(text(transfer, "chan")))
                        .findFirst()
                        .orElseThrow();
    }

    private State fire(State before, Step step) {
        Side side = step.mover;
        JsonValue edge = side.edge;
        State state = before.copy();
        failsAssertion |= has(edge, "assert") && value(before, side.process, edge.required("assert"), false) == 0;
        state.set("pc " + side.process, number(edge, "to"));
        state.set("holder", flag(edge, "atomic") ? side.process : -1);
        if (step.receiver != null) {
            state.set("pc " + step.receiver.process, number(step.receiver.edge, "to"));
            if (flag(step.receiver.edge, "atomic")) {
                state.set("holder", step.receiver.process);
            }
        }
        if (flag(edge, "leave")) {
            state.get("table").remove(state.get("table").size() - 1);
        }
        list(edge, "clear_chans")
                .forEach(index -> state.get(text(channels.get((int) index.asLong()), "name"))
                        .clear());
        edge.optional("run").ifPresent(run -> run(state, side.process, run));
        transfer(before, state, step);
        list(edge, "effect").forEach(assign -> assign(state, side.process, assign));
        return flag(edge, "dstep") ? fire(state, new Step(firstEnabled(state, side.process), null)) : state;
    }

    private void transfer(State before, State state, Step step) {
        Side side = step.mover;
        if (step.receiver != null) {
            store(state, step.receiver.process, argument(step.receiver, "recv"), sent(before, side));
        } else if (has(side.edge, "send")) {
            state.get(text(channel(before, side, "send"), "name")).add(sent(state, side) & 0xFF);
        } else if (has(side.edge, "recv")) {
            store(
                    state,
                    side.process,
                    argument(side, "recv"),
                    state.get(text(channel(before, side, "recv"), "name")).remove(0));
        }
    }

    private Side firstEnabled(State state, int process) {
        Side first = edges(state, process).stream()
                .filter(side -> passes(state, side, false, true)
                        && (meets(state, side, "send") || !isOutranked(state, side, false, true)))
                .findFirst()
                .orElseThrow(Failure::new);
        if (meets(state, first, "send")
                || first.edge.optional("send").filter(send -> has(send, "sel")).isPresent()) {
            throw new Failure();
        }
        return first;
    }

    private void run(State state, int caller, JsonValue run) {
        int child = list(run, "pool").stream()
                .map(slot -> (int) slot.asLong())
                .filter(slot -> state.pc(slot) == number(processes.get(slot), "initial"))
                .findFirst()
                .orElseThrow(Failure::new);
        state.set(child + ".y", fitting(value(state, caller, list(run, "args").get(0), false)));
        list(run, "init").forEach(assign -> assign(state, child, assign));
        state.set("pc " + child, number(run, "entry"));
        state.get("table").add((long) child);
    }

    private void assign(State state, int process, JsonValue assign) {
        store(state, process, assign, value(state, process, assign.required("value"), false));
    }

    private void store(State state, int process, JsonValue target, long value) {
        if (has(target, "var")) {
            long index = target.optional("index")
                    .map(expr -> value(state, process, expr, false))
                    .orElse(0L);
            variable(state, process, target).set((int) index, fitting(value));
        }
    }

    /** Every variable holds 0 to 2. */
    private static long fitting(long value) {
        if (value < 0 || value > 2) {
            throw new Failure();
        }
        return value;
    }

    private static List<Long> variable(State state, int process, JsonValue named) {
        String local = process + "." + text(named, "var");
        return state.get(state.parts.containsKey(local) ? local : text(named, "var"));
    }

    private long value(State state, int process, JsonValue expr, boolean timeout) {
        List<Long> args = list(expr, "args").stream()
                .map(arg -> value(state, process, arg, timeout))
                .toList();
        long left = args.isEmpty() ? 0 : args.get(0);
        long right = args.size() < 2 ? 0 : args.get(1);
        long constant = number(expr, "value");
        List<Long> table = state.get("table");
        return switch (text(expr, "op")) {
            case "const" -> constant;
            case "var", "index" -> variable(state, process, expr).get((int) left);
            case "len" -> state.get(text(expr, "var")).size();
            case "clen" ->
                left == 0
                        ? 0
                        : state.get(text(channels.get((int) left - 1), "name")).size();
            case "cfull" ->
                truth(left != 0
                        && state.get(text(channels.get((int) left - 1), "name")).size()
                                >= number(channels.get((int) left - 1), "capacity"));
            case "timeout" -> truth(timeout);
            case "pc" -> state.pc((int) constant);
            case "nrpr" -> table.size();
            case "pid" -> table.indexOf(constant);
            case "youngest" -> truth(!table.isEmpty() && table.get(table.size() - 1) == constant);
            default -> arithmetic(text(expr, "op"), left, right);
        };
    }

    private static long arithmetic(String op, long left, long right) {
        return switch (op) {
            case "neg" -> -left;
            case "not" -> truth(left == 0);
            case "add" -> left + right;
            case "sub" -> left - right;
            case "mul" -> left * right;
            case "div" -> left / right;
            case "mod" -> left % right;
            case "eq" -> truth(left == right);
            case "ne" -> truth(left != right);
            case "lt" -> truth(left < right);
            case "le" -> truth(left <= right);
            case "gt" -> truth(left > right);
            case "ge" -> truth(left >= right);
            case "and" -> truth(left != 0 && right != 0);
            case "or" -> truth(left != 0 || right != 0);
            default -> throw new AssertionError(op);
        };
    }

    private static long truth(boolean value) {
        return value ? 1 : 0;
    }
}
