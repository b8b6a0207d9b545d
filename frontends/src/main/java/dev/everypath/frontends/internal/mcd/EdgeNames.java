package dev.everypath.frontends.internal.mcd;

import dev.everypath.engine.internal.simulate.Choice;
import dev.everypath.engine.internal.simulate.StepName;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.ir.Chart;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What mcd's users call a step: {@code process/index}, its text, or the name in its origin. */
record EdgeNames(Chart chart) {
    private static final Pattern NUMBERED = Pattern.compile("(.*)/(\\d{1,9})");

    /** The step's {@code process/index}; in a model without processes and edges, its text. */
    String of(Choice choice, PlainState before) {
        return numbered(choice, before).findFirst().orElse(choice.label().command());
    }

    boolean fits(String name, Choice choice, PlainState before) {
        StepLabel label = choice.label();
        return fits(name, label.command(), label.origin())
                || numbered(choice, before).anyMatch(name::equals)
                || (!isProgram() && new StepName(name).fits(label));
    }

    /** Refuses a name that no edge has. Other models have no list of their steps, so any name may yet fit. */
    void requireKnown(String name) {
        Matcher numbered = NUMBERED.matcher(name);
        if (isProgram()
                && chart.arrows().noneMatch(arrow -> fits(name, arrow.text(), arrow.origin()))
                && !(numbered.matches()
                        && Integer.parseInt(numbered.group(2))
                                < chart.arrows(numbered.group(1)).size())) {
            List<String> texts =
                    chart.arrows().map(Chart.Arrow::text).distinct().toList();
            throw new Rejection(
                    "usage",
                    null,
                    "no edge is called '" + name + "'" + Spelling.didYouMean(name, texts)
                            + "\nName an edge as process/index, or by its text: " + Spelling.list(texts));
        }
    }

    private boolean isProgram() {
        return chart.arrows().findAny().isPresent();
    }

    private Stream<String> numbered(Choice choice, PlainState before) {
        StepLabel label = choice.label();
        OptionalInt from = chart.location(label.process(), before);
        OptionalInt to = chart.location(label.process(), choice.outcome().after());
        List<Chart.Arrow> alike = chart.arrows(label.process()).stream()
                .filter(arrow -> arrow.from() == from.orElse(arrow.from())
                        && arrow.text().equals(label.command())
                        && Objects.equals(arrow.origin(), label.origin()))
                .toList();
        // A d_step ends elsewhere than its first edge.
        List<Chart.Arrow> arriving =
                alike.stream().filter(arrow -> arrow.to() == to.orElse(-1)).toList();
        return (arriving.isEmpty() ? alike : arriving).stream().map(arrow -> label.process() + "/" + arrow.index());
    }

    private static boolean fits(String name, String text, @Nullable Origin origin) {
        return name.equals(text) || (origin != null && !name.isEmpty() && name.equals(origin.name()));
    }
}
