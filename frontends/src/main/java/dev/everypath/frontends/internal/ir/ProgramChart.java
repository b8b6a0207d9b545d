package dev.everypath.frontends.internal.ir;

import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.ProcessType;
import dev.everypath.engine.internal.space.PlainState;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** The chart of a program, whose edges are numbered through the locations in order. */
final class ProgramChart implements Chart {
    private final List<String> names;
    private final List<List<Arrow>> arrows = new ArrayList<>();
    private final List<Label> labels;

    ProgramChart(List<ProcessType> types, List<Label> labels) {
        this.names = types.stream().map(ProcessType::name).toList();
        this.labels = labels;
        for (ProcessType type : types) {
            List<Arrow> ofType = new ArrayList<>();
            for (int from = 0; from < type.locations().size(); from++) {
                for (Edge edge : type.locations().get(from).edges()) {
                    ofType.add(new Arrow(ofType.size(), from, edge.target(), edge.text(), edge.origin()));
                }
            }
            arrows.add(ofType);
        }
    }

    @Override
    public List<Arrow> arrows(String process) {
        return type(process) < 0 ? List.of() : arrows.get(type(process));
    }

    @Override
    public Stream<Arrow> arrows() {
        return arrows.stream().flatMap(List::stream);
    }

    @Override
    public OptionalInt location(String process, PlainState state) {
        Integer location = state.locations().get(process);
        return location == null ? OptionalInt.empty() : OptionalInt.of(location);
    }

    @Override
    public String locationName(String process, int location) {
        int type = type(process);
        return labels.stream()
                .filter(label -> label.type() == type && label.locations().contains(location))
                .map(Label::name)
                .findFirst()
                .orElse("");
    }

    private int type(String process) {
        return names.indexOf(names.contains(process) ? process : process.replaceFirst(":\\d+$", ""));
    }
}
