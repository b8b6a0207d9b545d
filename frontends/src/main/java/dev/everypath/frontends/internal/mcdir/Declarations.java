package dev.everypath.frontends.internal.mcdir;

import dev.everypath.engine.internal.ir.Channel;
import dev.everypath.engine.internal.ir.Domain;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.frontends.internal.ir.Build;
import dev.everypath.frontends.internal.ir.Bulk;
import dev.everypath.frontends.internal.ir.Fields;
import dev.everypath.frontends.internal.promela.text.Limits;
import dev.everypath.frontends.internal.source.JsonValue;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that a document declares, and the variables that keep those parts of mcd's state which the engine does not. */
final class Declarations {
    private static final int MOST_PROCESSES = 254;
    private static final int LARGEST_CAPACITY = 255;

    final Storage globals;
    final List<Channel> channels = new ArrayList<>();
    final List<Instance> processes = new ArrayList<>();
    final Bulk bulk = new Bulk();
    final Set<String> warnings = new LinkedHashSet<>();
    final @Nullable ProcessTable table;

    /** One more than the index of the process that is blocked in an atomic sequence; null if none ever can be. */
    final @Nullable Variable holder;

    /** How many dynamic processes are at no valid end; null if there are no such processes. */
    final @Nullable Variable unfinished;

    /** Passes the turn between the two sides of a rendezvous; null unless some sender has more to do after one. */
    final @Nullable Channel turn;

    /** The processes that can take the turn in a rendezvous. */
    final List<Instance> atomicReceivers;

    private long cells;

    Declarations(JsonValue document, boolean keepsTable) {
        Set<String> names = new HashSet<>();
        this.globals = new Storage(Fields.list(document, "globals"), "", names);
        reserve(globals.cells(), Fields.place(document, "globals"));
        Fields.list(document, "channels", 0, Channel.MAX_ID).forEach(channel -> declareChannel(channel, names));
        Set<String> processNames = new HashSet<>();
        for (JsonValue json : Fields.list(document, "processes", 1, MOST_PROCESSES)) {
            Instance process = new Instance(json, processes.size(), movers().size(), processNames);
            reserve(process.locals.cells(), json);
            processes.add(process);
        }
        this.table = keepsTable ? new ProcessTable(processes) : null;
        this.holder = movers().stream().anyMatch(Declarations::mayBlockWithTheTurn)
                ? Variable.scalar("(exclusive holder)", 0, processes.size(), 0)
                : null;
        List<Instance> dynamic = processes.stream().filter(Instance::isDynamic).toList();
        int stuckAtFirst = (int) dynamic.stream()
                .filter(process -> !process.isValidEnd(process.initial))
                .count();
        this.unfinished =
                dynamic.isEmpty() ? null : Variable.scalar("(unfinished runs)", 0, dynamic.size(), stuckAtFirst);
        this.turn = movers().stream().flatMap(process -> process.arcs.stream()).anyMatch(this::goesOnAfterRendezvous)
                ? new Channel("(turn)", 0, List.of(Domain.of(-processes.size(), processes.size())))
                : null;
        this.atomicReceivers = movers().stream()
                .filter(process -> process.arcs.stream().anyMatch(this::receivesAtomically))
                .toList();
        if (turn != null && channels.size() == Channel.MAX_ID) {
            throw Fields.exceeded(
                    document.required("channels")::reject,
                    "there are too many channels for a model whose senders go on after a rendezvous",
                    Channel.MAX_ID - 1);
        }
    }

    /** The processes that are no claims, by pid. */
    List<Instance> movers() {
        return processes.stream().filter(process -> !process.isClaim()).toList();
    }

    /** The globals that are none of the user's. */
    List<Variable> bookkeeping() {
        List<Variable> variables = new ArrayList<>(table == null ? List.of() : table.variables());
        Stream.concat(Stream.of(holder, unfinished), processes.stream().map(process -> process.locationVariable))
                .filter(Objects::nonNull)
                .forEach(variables::add);
        return variables;
    }

    boolean mayBeRendezvous(JsonValue transfer) {
        boolean isSelected = Fields.has(transfer, "sel");
        return channels.stream()
                .anyMatch(channel -> channel.isRendezvous()
                        && (isSelected
                                ? channel.fields().size()
                                        == Fields.list(transfer, "args").size()
                                : channel.name().equals(Fields.text(transfer, "chan"))));
    }

    boolean receivesAtomically(Arc arc) {
        return arc.is("atomic")
                && arc.part("recv").filter(this::mayBeRendezvous).isPresent();
    }

    /** What it takes, besides an edge of the engine, to move a process. */
    List<Effect> move(Instance process, int from, int to) {
        List<Effect> effects = new ArrayList<>();
        if (process.locationVariable != null && unfinished != null) {
            effects.add(new Effect.Assign(Expr.read(process.locationVariable), Expr.constant(to)));
            if (process.isValidEnd(from) != process.isValidEnd(to)) {
                effects.add(new Effect.Assign(
                        Expr.read(unfinished), Build.plus(Expr.read(unfinished), process.isValidEnd(to) ? -1 : 1)));
            }
        }
        return effects;
    }

    /** Notes who has the turn; null is nobody. */
    List<Effect> giveTurn(@Nullable Instance process) {
        return holder == null
                ? List.of()
                : List.of(new Effect.Assign(Expr.read(holder), Expr.constant(process == null ? 0 : process.index + 1)));
    }

    /** Whether some process stands at a location with this label; empty if there is no such location. */
    Optional<Expr> anyProcessAt(String label) {
        List<Expr> tests = new ArrayList<>();
        for (Instance process : movers()) {
            List<Integer> labelled = process.locationsWhere(at -> process.hasLabel(at, label));
            if (!labelled.isEmpty()) {
                tests.add(process.isAtAny(labelled));
            }
        }
        return tests.isEmpty() ? Optional.empty() : Optional.of(Build.any(tests));
    }

    private boolean goesOnAfterRendezvous(Arc arc) {
        return (arc.is("atomic") || arc.is("dstep") || arc.hasEffects())
                && arc.part("send").filter(this::mayBeRendezvous).isPresent();
    }

    private static boolean mayBlockWithTheTurn(Instance process) {
        return process.arcs.stream()
                .filter(arc -> arc.is("atomic"))
                .mapToInt(Arc::to)
                .distinct()
                .anyMatch(process::mayBlockAt);
    }

    private void declareChannel(JsonValue json, Set<String> names) {
        String name = Fields.declare(json, "name", names);
        int capacity = Fields.bounded(json, "capacity", LARGEST_CAPACITY);
        List<Domain> fields = Fields.list(json, "fields").stream()
                .map(type -> Fields.constant(type, DataType.values()).inMessage(capacity == 0))
                .toList();
        reserve((long) Math.max(1, capacity) * fields.size(), json);
        channels.add(new Channel(name, capacity, fields));
    }

    private void reserve(long more, JsonValue place) {
        cells += more;
        if (cells > Limits.STATE_CELLS) {
            throw Fields.exceeded(
                    place::reject, "this makes the state too large, counted in values", Limits.STATE_CELLS);
        }
    }
}
