package dev.everypath.engine.internal.ir.interpret;

import dev.everypath.engine.internal.ir.Channel;
import dev.everypath.engine.internal.ir.Domain;
import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Location;
import dev.everypath.engine.internal.ir.Notation;
import dev.everypath.engine.internal.ir.ProcessType;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Parcel;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.space.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Puts a state into the model's own words. */
final class StateText {
    private final IrState state;
    private final Interpreter interpreter;
    private final Machine view;

    StateText(IrState state) {
        this.state = state;
        this.interpreter = state.interpreter();
        this.view = new Machine(state, Observer.NONE);
    }

    static StepLabel label(Interpreter interpreter, Owner process, Edge edge) {
        return new StepLabel(processName(interpreter, process), edge.text(), edge.origin());
    }

    /** Given a state with the same processes, leaves out the cells that are equal there. */
    Map<String, Value> variables(@Nullable IrState unlike) {
        Map<String, Value> values = new LinkedHashMap<>();
        for (int position = 0; position < state.frames().size(); position++) {
            Frame frame = state.frames().get(position);
            Frame other = unlike == null ? null : unlike.frames().get(position);
            Owner owner = frame.owner();
            Map<String, Value> channels = new LinkedHashMap<>();
            for (Channel channel : interpreter.shape(owner).channels()) {
                channels.put(channelName(owner, channel), contents(new Queue(view, owner, channel)));
            }
            for (Variable variable : declared(owner)) {
                int offset = interpreter.shape(owner).offset(variable);
                int cells = variable.cells();
                for (int cell = 0; cell < cells; cell++) {
                    if (other != null && other.cells()[offset + cell] == frame.cells()[offset + cell]) {
                        continue;
                    }
                    String name = prefix(owner) + variable.cellName(cell);
                    Value value = show(variable.domain(), view.read(owner, variable, cell));
                    // A channel is declared together with a variable of its name, which mostly just names it.
                    if (!channels.containsKey(name)) {
                        values.put(name, value);
                    } else if (!value.text().equals(name)) {
                        values.put("&" + name, value);
                    }
                }
            }
            values.putAll(channels);
        }
        return values;
    }

    List<Parcel> inFlight() {
        List<Parcel> parcels = new ArrayList<>();
        for (Frame frame : state.frames()) {
            for (Channel channel : interpreter.shape(frame.owner()).channels()) {
                Queue queue = new Queue(view, frame.owner(), channel);
                for (int slot = 0; slot < queue.length(); slot++) {
                    parcels.add(parcel(queue, queue.message(slot)));
                }
            }
        }
        return parcels;
    }

    Parcel parcel(Queue queue, int[] message) {
        return new Parcel(
                List.of(queue.owner(), queue.channel()),
                channelName(queue.owner(), queue.channel()),
                show(queue.channel(), message),
                null,
                null);
    }

    List<StepLabel> waiting() {
        List<StepLabel> stuck = new ArrayList<>();
        for (Frame process : state.processes()) {
            Location location = state.location(process);
            String name = processName(interpreter, process.owner());
            if (!location.validEnd() && !name.isEmpty() && !location.edges().isEmpty()) {
                StringJoiner options = new StringJoiner("  or  ");
                for (Edge edge : location.edges()) {
                    if (!edge.text().isEmpty()) {
                        options.add(edge.text());
                    }
                }
                stuck.add(new StepLabel(
                        name,
                        options + heldBack(process.owner()),
                        location.edges().get(0).origin()));
            }
        }
        Program.Monitor monitor = interpreter.program().monitor();
        if (monitor != null && state.awaitsMonitor()) {
            stuck.add(new StepLabel(monitor.location().name(), "is not at its end, nor at an end label", null));
        }
        return stuck;
    }

    /** Where nothing can move, {@code timeout} is true. */
    private String heldBack(Owner process) {
        ProcessType.Proviso proviso = interpreter.type(process).proviso();
        if (proviso == null) {
            return "";
        }
        try {
            boolean holds = new Evaluator(view, process, true).isTrue(proviso.condition());
            return holds ? "" : ", but " + proviso.text() + " is false";
        } catch (ModelFault failure) {
            return ", but " + proviso.text() + " fails";
        }
    }

    private List<Variable> declared(Owner owner) {
        return owner.isProcess()
                ? interpreter.type(owner).locals()
                : interpreter.program().globals();
    }

    private Value contents(Queue queue) {
        List<List<Long>> messages = new ArrayList<>();
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (int slot = 0; slot < queue.length(); slot++) {
            int[] message = queue.message(slot);
            List<Long> numbers = new ArrayList<>();
            for (int field : message) {
                numbers.add((long) field);
            }
            messages.add(numbers);
            text.add(show(queue.channel(), message));
        }
        return new Value(text.toString(), new Value.Messages(messages));
    }

    private String show(Channel channel, int[] message) {
        StringJoiner fields = message.length == 1 ? new StringJoiner("") : new StringJoiner(",", "(", ")");
        for (int field = 0; field < message.length; field++) {
            fields.add(
                    show(channel.fields().get(field).domain(), message[field]).text());
        }
        return fields.toString();
    }

    private Value show(Domain domain, long value) {
        if (domain.notation() instanceof Notation.Named named) {
            return new Value(named.show(value), value);
        }
        Optional<Queue> queue = view.findChannel(value);
        return new Value(
                queue.isPresent() ? channelName(queue.get().owner(), queue.get().channel()) : Long.toString(value),
                value);
    }

    private String channelName(Owner owner, Channel channel) {
        return prefix(owner) + channel.name();
    }

    private String prefix(Owner owner) {
        String process = owner.isProcess() ? processName(interpreter, owner) : "";
        return process.isEmpty() ? "" : process + ".";
    }

    static String processName(Interpreter interpreter, Owner process) {
        ProcessType type = interpreter.type(process);
        return type.name().isEmpty() || !type.showsPid() ? type.name() : type.name() + ":" + process.pid();
    }
}
