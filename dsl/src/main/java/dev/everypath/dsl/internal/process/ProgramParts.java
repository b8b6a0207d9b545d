package dev.everypath.dsl.internal.process;

import dev.everypath.dsl.internal.typed.Home;
import dev.everypath.dsl.internal.typed.Leaf;
import dev.everypath.dsl.internal.typed.Operand;
import dev.everypath.dsl.internal.typed.Sort;
import dev.everypath.dsl.internal.typed.Tree;
import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.Channel;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.ProcessType;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.frontends.internal.expression.ConditionText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The declarations of a program. Every variable is global in the IR, so any condition can read it. */
public final class ProgramParts {
    private static final int LONGEST = 65_535;

    private final Home home;
    private final Map<String, Storage> variables = new LinkedHashMap<>();
    private final Map<String, Link> channels = new LinkedHashMap<>();
    private final Map<String, ProcessParts> processes = new LinkedHashMap<>();

    public ProgramParts(Home home) {
        this.home = home;
    }

    public Operand variable(String name, Content content, Object initial) {
        return declare(name, List.of(), content, initial).scalar();
    }

    public Storage array(String name, int length, Content content, Object initial) {
        requireWithin(length, 1, "the length of '" + name + "'");
        return declare(name, List.of(length), content, initial);
    }

    private Storage declare(String name, List<Integer> dimensions, Content content, Object initial) {
        requireNewData(name);
        content.admit(initial, home, "'" + name + "'");
        Variable variable =
                new Variable(name, dimensions, content.domain(), content.sort().number(initial));
        Storage storage = new Storage(home, content.sort(), variable);
        variables.put(name, storage);
        return storage;
    }

    public Link channel(String name, int capacity, List<Content> fields) {
        requireNewData(name);
        requireWithin(capacity, 0, "the capacity of '" + name + "'");
        if (fields.isEmpty()) {
            throw home.refusal("a message of '" + name + "' needs at least one field; say what it can hold");
        } else if (channels.size() == Channel.MAX_ID) {
            throw home.refusal("there are more than " + Channel.MAX_ID + " channels, which is the limit");
        }
        Link link = new Link(
                home,
                new Channel(name, capacity, fields.stream().map(Content::domain).toList()),
                fields);
        channels.put(name, link);
        return link;
    }

    public ProcessParts process(String name, String initialLocation, Origin origin) {
        home.requireUnbuilt();
        home.requireNew(name, processes.keySet(), "a process");
        if (processes.size() == Program.MAX_PROCESSES) {
            throw home.refusal("there are more than " + Program.MAX_PROCESSES + " processes, which is the limit");
        }
        ProcessParts process = new ProcessParts(this, name, processes.size(), initialLocation, origin);
        processes.put(name, process);
        return process;
    }

    /** How many of these conditions hold. */
    public Operand count(List<Tree> conditions) {
        List<Expr> truths = conditions.stream().map(this::lower).toList();
        String text = conditions.stream().map(Tree::toString).collect(Collectors.joining(", ", "count(", ")"));
        return new Operand(home, Sort.INTEGER, Expr.fold(BinaryOp.ADD, truths, 0), text, false);
    }

    public Checkable build() {
        home.requireUnbuilt();
        if (processes.isEmpty()) {
            throw home.refusal("there is no process");
        }
        List<Effect> spawns = new ArrayList<>();
        List<ProcessType> types = new ArrayList<>();
        for (ProcessParts process : processes.values()) {
            spawns.add(new Effect.Spawn(types.size(), List.of()));
            types.add(process.build());
        }
        Program program = new Program(
                variables.values().stream().map(Storage::variable).toList(),
                channels.values().stream().map(Link::channel).toList(),
                List.copyOf(types),
                List.copyOf(spawns),
                List.of(),
                null);
        Checkable model = new ProcessModel(this, program);
        home.settle(model);
        return model;
    }

    Home home() {
        return home;
    }

    Map<String, Storage> variables() {
        return variables;
    }

    Map<String, Link> channels() {
        return channels;
    }

    Map<String, ProcessParts> processes() {
        return processes;
    }

    /** A condition as an expression whose value is 0 or 1. Text in it can name what has been declared so far. */
    Expr lower(Tree condition) {
        return condition.lower(leaf -> {
            if (leaf instanceof Leaf.Made made) {
                home.requireOwn(made.home(), made.text());
                return (Expr) made.atom();
            }
            return new ProcessCondition(this, new ConditionText(leaf.text(), home.name())).read();
        });
    }

    private void requireNewData(String name) {
        home.requireUnbuilt();
        home.requireNew(name, variables.keySet(), "a variable");
        home.requireNew(name, channels.keySet(), "a channel");
    }

    private void requireWithin(int number, int least, String what) {
        if (number < least || number > LONGEST) {
            throw home.refusal(what + " must be in " + least + ".." + LONGEST + ", but it is " + number);
        }
    }
}
