package dev.everypath.frontends.internal.mcdir;

import dev.everypath.engine.internal.ir.Channel;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.ProcessType;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.ModelInfo;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.Value;
import dev.everypath.frontends.internal.ir.Chart;
import dev.everypath.frontends.internal.ir.Fields;
import dev.everypath.frontends.internal.ir.IrModel;
import dev.everypath.frontends.internal.ir.Label;
import dev.everypath.frontends.internal.ir.Scope;
import dev.everypath.frontends.internal.listing.JsonObject;
import dev.everypath.frontends.internal.source.JsonValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The model in an {@code mcd-ir/1} document. */
public final class McdIr implements IrModel, Chart {
    public static final String SCHEMA = "mcd-ir/1";

    private final JsonObject document;
    private final Declarations all;
    private final Program program;
    private final ModelInfo info;
    private final Properties properties;
    private final Set<String> bookkeeping = new HashSet<>();
    private final Map<String, Instance> movers = new HashMap<>();
    private final Map<String, List<Arrow>> arrows = new LinkedHashMap<>();

    /** Throws a {@link Rejection} at the first fault. */
    public McdIr(JsonValue json, ModelInfo.Input input) {
        this.document = Canon.of(json);
        this.all = new Declarations(json, Sizes.keepsTable(document));
        all.processes.forEach(this::validate);
        this.program = program(all);
        this.properties = new Properties(json, all);
        Sizes sizes = Sizes.of(document);
        String name = Fields.text(json, "name");
        this.info = new ModelInfo(
                name.isEmpty() ? json.source().baseName() : name, List.of(input), sizes.processes(), sizes.variables());
        all.bookkeeping()
                .forEach(variable -> IntStream.range(0, variable.cells())
                        .mapToObj(variable::cellName)
                        .forEach(bookkeeping::add));
        Stream.ofNullable(all.turn).map(Channel::name).forEach(bookkeeping::add);
        for (Instance process : all.movers()) {
            movers.put(process.name, process);
            arrows.put(
                    process.name,
                    process.arcs.stream()
                            .map(arc -> new Arrow(arc.index(), arc.from(), arc.to(), arc.text(), arc.origin()))
                            .toList());
        }
    }

    /** The document in its canonical form. */
    public JsonObject document() {
        return document;
    }

    /** The kind that the document gives one of its goals, if that is no kind that the engine has. */
    public Optional<String> unknownKind(Goal goal) {
        return properties.unknownKind(goal);
    }

    private void validate(Instance process) {
        Fields.find(process.json, "provided")
                .ifPresent(new McdScope(all, process, process, process.initial, false)::lower);
        process.arcs.forEach(arc -> Way.of(all, process, arc, false).forEach(Way::validate));
    }

    private static Program program(Declarations all) {
        List<Variable> globals = new ArrayList<>(all.globals.variables.values());
        List<Effect> setup = new ArrayList<>(all.globals.setup);
        List<ProcessType> types = new ArrayList<>();
        for (Instance process : all.movers()) {
            if (process.isDynamic()) {
                globals.addAll(process.locals.variables.values());
                setup.addAll(process.locals.setup);
            }
            types.add(ProcessLowering.type(all, process));
        }
        globals.addAll(all.bookkeeping());
        setup.addAll(all.table == null ? List.of() : all.table.setup());
        IntStream.range(0, types.size()).forEach(type -> setup.add(new Effect.Spawn(type, List.of())));
        List<Channel> channels = Stream.concat(all.channels.stream(), Stream.ofNullable(all.turn))
                .toList();
        return new Program(
                globals,
                channels,
                types,
                setup,
                List.of(),
                null,
                all.unfinished == null ? null : new Program.Monitor(all.unfinished, Set.of(0)));
    }

    @Override
    public ModelInfo info() {
        return info;
    }

    @Override
    public List<Goal> goals() {
        return properties.goals();
    }

    @Override
    public Optional<Goal> progress() {
        return Optional.of(properties.progress("progress"));
    }

    /** The claim, or else the accept labels, whether or not a property asks for them. */
    public Goal claim(String id) {
        return properties.claim(id, "");
    }

    @Override
    public List<String> warnings() {
        return List.copyOf(all.warnings);
    }

    @Override
    public Program definition() {
        return program;
    }

    @Override
    public Scope scope() {
        return McdScope.ofProperties(all);
    }

    @Override
    public List<Label> labels() {
        return all.movers().stream()
                .filter(process -> !process.isDynamic())
                .flatMap(process -> process
                        .locationsWhere(at -> !process.locationName(at).isEmpty())
                        .stream()
                        .collect(Collectors.groupingBy(
                                process::locationName,
                                LinkedHashMap::new,
                                Collectors.mapping(process::traded, Collectors.toList())))
                        .entrySet()
                        .stream()
                        .map(named -> new Label(process.pid, named.getKey(), named.getValue())))
                .toList();
    }

    @Override
    public List<Arrow> arrows(String process) {
        return arrows.getOrDefault(process, List.of());
    }

    @Override
    public Stream<Arrow> arrows() {
        return arrows.values().stream().flatMap(List::stream);
    }

    @Override
    public OptionalInt location(String name, PlainState state) {
        Instance process = movers.get(name);
        Integer place = state.locations().get(name);
        if (process == null || place == null) {
            return OptionalInt.empty();
        } else if (process.locationVariable != null) {
            Value location = Objects.requireNonNull(state.variables().get(process.locationVariable.name()));
            return OptionalInt.of(Integer.parseInt(location.text()));
        }
        return place < process.locationCount() ? OptionalInt.of(process.traded(place)) : OptionalInt.empty();
    }

    @Override
    public String locationName(String process, int location) {
        return Objects.requireNonNull(movers.get(process)).locationName(location);
    }

    @Override
    public boolean isBookkeeping(String variable) {
        return bookkeeping.contains(variable);
    }
}
