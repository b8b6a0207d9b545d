package dev.everypath.frontends.internal.listing;

import dev.everypath.engine.internal.ir.Channel;
import dev.everypath.engine.internal.ir.Domain;
import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Location;
import dev.everypath.engine.internal.ir.Notation;
import dev.everypath.engine.internal.ir.ProcessType;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.Transfer;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.frontends.internal.report.JsonOutput;
import dev.everypath.frontends.internal.report.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A program for people: its variables and channels, and each process type's locations with their edges. */
final class ProgramText {
    private static final int WIDEST_COLUMN = 70;

    private final Program program;
    private final ExpressionText text;
    private final List<String> lines = new ArrayList<>();

    ProgramText(Program program) {
        this.program = program;
        this.text = new ExpressionText(program);
    }

    List<String> lines() {
        lines.addAll(Listing.section("variables", variables(program.globals())));
        lines.addAll(Listing.section("channels", channels(program.channels())));
        lines.addAll(Listing.section(
                "setup",
                program.setup().stream().map(effect -> "  " + effect(effect)).toList()));
        for (int type = 0; type < program.types().size(); type++) {
            type(text.typeName(type), program.types().get(type));
        }
        return lines;
    }

    private void type(String name, ProcessType type) {
        lines.add("");
        lines.add(("process " + name + text.of(type.parameters()) + "  " + Listing.source(type.origin())).strip());
        variables(type.locals()).forEach(line -> lines.add("  variable" + line));
        channels(type.channels()).forEach(line -> lines.add("  channel" + line));
        type.setup().forEach(effect -> lines.add("  setup  " + effect(effect)));
        for (int index = 0; index < type.locations().size(); index++) {
            Location location = type.locations().get(index);
            lines.add("  location " + index + (location.validEnd() ? ", a valid end" : ""));
            for (int edge = 0; edge < location.edges().size(); edge++) {
                edge(edge, location.edges().get(edge));
            }
        }
    }

    private void edge(int index, Edge edge) {
        String continuation =
                edge.continuation() == Edge.Continuation.YIELD ? "" : ", " + JsonOutput.spelling(edge.continuation());
        String written = Stream.of(edge.text(), Listing.source(edge.origin()))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("  "));
        lines.add("    edge " + index + " to " + edge.target() + continuation
                + (written.isEmpty() ? "" : ":  " + written));
        if (!(edge.guard() instanceof Expr.Constant constant && constant.value() != 0)) {
            lines.add("      when    " + text.of(edge.guard()));
        }
        if (!edge.yieldsTo().isEmpty()) {
            lines.add("      unless  edge "
                    + edge.yieldsTo().stream().map(String::valueOf).collect(Collectors.joining(" or ")) + " is ready");
        }
        Transfer transfer = edge.transfer();
        if (transfer != null) {
            lines.add("      " + (transfer instanceof Transfer.Send ? "send    " : "receive ") + text.of(transfer));
        }
        edge.effects().forEach(effect -> lines.add("      do      " + effect(effect)));
    }

    private String effect(Effect effect) {
        if (effect instanceof Effect.Assign assign) {
            return text.of(assign.target()) + " = " + text.of(assign.value());
        } else if (effect instanceof Effect.AssignRemote assign) {
            return text.of(assign.target()) + " = " + text.of(assign.value());
        } else if (effect instanceof Effect.Assert check) {
            return (check.kind() == Fault.Kind.TRACE ? "trace " : "assert ") + text.of(check.condition());
        } else if (effect instanceof Effect.Require check) {
            return "require " + text.of(check.condition());
        } else if (effect instanceof Effect.Print print) {
            return "print \"" + print.format().format() + "\""
                    + (print.arguments().isEmpty() ? "" : " " + text.of(print.arguments()));
        } else if (effect instanceof Effect.Spawn spawn) {
            return "spawn " + text.typeName(spawn.type()) + text.of(spawn.arguments());
        } else if (effect instanceof Effect.Exit) {
            return "exit";
        }
        throw new IllegalArgumentException("no text for " + effect.getClass());
    }

    private List<String> variables(List<Variable> variables) {
        List<List<String>> rows = new ArrayList<>();
        for (Variable variable : variables) {
            List<Expr> lengths = variable.dimensions().stream()
                    .map(length -> Expr.constant(length))
                    .toList();
            String role = program.scratch().contains(variable) ? ", not stored" : "";
            rows.add(List.of(
                    text.of(new Expr.Read(variable, lengths)),
                    domain(variable.domain()),
                    "starts at " + variable.initial() + role));
        }
        return Wording.table(rows, WIDEST_COLUMN);
    }

    private static List<String> channels(List<Channel> channels) {
        List<List<String>> rows = new ArrayList<>();
        for (Channel channel : channels) {
            rows.add(List.of(
                    channel.name(),
                    channel.isRendezvous() ? "rendezvous" : "holds " + channel.capacity(),
                    channel.fields().stream()
                            .map(field -> domain(field.domain()))
                            .collect(Collectors.joining(", ", "(", ")"))));
        }
        return Wording.table(rows, WIDEST_COLUMN);
    }

    private static String domain(Domain domain) {
        if (!(domain.notation() instanceof Notation.Named named)) {
            return "a channel";
        }
        StringJoiner names = new StringJoiner(", ", " {", "}").setEmptyValue("");
        for (int i = 0; i < named.names().size(); i++) {
            names.add((named.first() + i) + " " + named.names().get(i));
        }
        return domain + names.toString();
    }
}
