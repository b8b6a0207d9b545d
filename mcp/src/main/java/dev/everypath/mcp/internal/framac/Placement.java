package dev.everypath.mcp.internal.framac;

import dev.everypath.frontends.internal.expression.Spelling;
import java.util.List;
import java.util.regex.Pattern;

/** Puts annotations for one function into working copies. What has no place is refused with a {@link NotLoaded}. */
final class Placement {
    private final CFunction function;
    private final String file;
    private final Layout original;

    Placement(CFunction function) {
        this.function = function;
        file = function.place().file();
        original = new Layout(WorkingCopy.stored(file));
    }

    /** The annotation is noted with a line and a column of the source, which mean the same in every copy. */
    WorkingCopy put(WorkingCopy copy, Annotation annotation) {
        if (!annotation.kind().isInTheBody()) {
            return (annotation.kind() == Annotation.Kind.LEMMA
                            ? copy.appending(function.place(), "/*@ " + annotation.acsl() + " */")
                            : copy.withClause(function, annotation.acsl()))
                    .noting(annotation.at(-1, -1));
        }
        Layout.Start start = annotation.kind().isOfALoop() ? loop(annotation) : statement(annotation);
        if (annotation.kind() == Annotation.Kind.GHOST && !start.isInABlock()) {
            throw refusal("ghost code would take the place of this statement, as it has no braces around it");
        }
        Layout current = new Layout(copy.text(file));
        Layout.Start moved =
                current.on(start.line()).get(original.on(start.line()).indexOf(start));
        return copy.editing(file, current.with(moved, annotation.kind(), annotation.acsl()))
                .noting(annotation.at(start.line(), start.column()));
    }

    private Layout.Start loop(Annotation annotation) {
        List<CFunction.Statement> loops = function.loops();
        int line = annotation.statement() >= 0 ? named(annotation).place().line() : annotation.line();
        List<CFunction.Statement> meant = loops.stream()
                .filter(loop -> line < 0 || loop.place().line() == line)
                .toList();
        if (meant.size() > 1 && annotation.column() < 0) {
            meant = meant.stream()
                    .filter(loop -> loop.id() == annotation.statement())
                    .toList();
        }
        if (meant.isEmpty()) {
            throw refusal(
                    loops.isEmpty()
                            ? function.name() + " has no loop"
                            : "name a loop: "
                                    + Spelling.list(loops.stream()
                                            .map(loop -> "stmt_id " + loop.id() + " on line "
                                                    + loop.place().line())
                                            .toList()));
        }
        Place place = meant.get(0).place();
        List<CFunction.Statement> onTheLine =
                loops.stream().filter(loop -> loop.place().equals(place)).toList();
        List<Layout.Start> written =
                original.on(place.line()).stream().filter(Layout.Start::isLoop).toList();
        if (written.size() != onTheLine.size()) {
            throw refusal("the loop on line " + place.line() + " is not written there; a macro's cannot be annotated");
        }
        return annotation.column() >= 0 ? from(written, annotation) : written.get(onTheLine.indexOf(meant.get(0)));
    }

    private Layout.Start statement(Annotation annotation) {
        if (annotation.statement() < 0) {
            if (annotation.line() < 0) {
                throw refusal("give the 'stmt_id' or the 'line' of the statement that it goes before");
            }
            return from(original.on(annotation.line()), annotation);
        }
        CFunction.Statement statement = named(annotation);
        int line = statement.place().line();
        List<Layout.Start> starts = original.on(line).stream()
                .filter(start -> !start.token().equals("}"))
                .toList();
        List<Layout.Start> alike = starts.stream()
                .filter(start -> statement.isLoop()
                        ? start.isLoop()
                        : statement.head().matches(Pattern.quote(start.token()) + "(?<!\\w(?=\\w)).*"))
                .toList();
        if (alike.size() == 1) {
            return alike.get(0);
        } else if (starts.size() == 1 && !starts.get(0).isLoop()) {
            return starts.get(0);
        }
        throw refusal("stmt_id " + statement.id()
                + " is not the start of one statement in the source; give a 'line' and a 'column'"
                + (starts.isEmpty()
                        ? ""
                        : ": on line " + line + ", "
                                + Spelling.list(starts.stream()
                                        .map(start -> start.column() + " for '" + start.token() + "'")
                                        .toList())));
    }

    private static Layout.Start from(List<Layout.Start> starts, Annotation annotation) {
        return starts.stream()
                .filter(start -> start.column() >= annotation.column())
                .findFirst()
                .orElseThrow(() -> refusal("no such statement begins there"));
    }

    private CFunction.Statement named(Annotation annotation) {
        return function.statement(annotation.statement())
                .orElseThrow(() -> refusal(function.name() + " has no statement " + annotation.statement()
                        + "; context with 'function_ast' gives the ids"));
    }

    private static NotLoaded refusal(String cause) {
        return new NotLoaded("other", Place.NONE, cause, "");
    }
}
