package dev.everypath.dsl.internal.bytecode;

import dev.everypath.dsl.internal.structure.ModelClass;
import dev.everypath.engine.internal.space.Origin;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects what one of the model's methods, with everything that it calls, can write. */
final class Footprint {
    private final Findings findings;
    private final Places places;
    private final Map<String, Written> written = new HashMap<>();
    private final Set<String> leakedStatics = new LinkedHashSet<>();
    private final Set<String> adoptedStatics = new LinkedHashSet<>();
    private int stateWrites;
    private boolean anything;
    private boolean stateCaptured;
    private boolean movesArrays;
    private boolean readsConstants;
    private boolean writesConstants;
    private boolean mayWriteUnknown;
    private @Nullable Origin unknownWrite;
    private @Nullable Origin cellWrite;
    private @Nullable Origin keptInStatic;

    Footprint(ModelClass model, Findings findings) {
        this.findings = findings;
        this.places = new Places(model);
    }

    Places places() {
        return places;
    }

    /** Goes up whenever a write to the state is noted, so that a caller can tell which instructions write. */
    int stateWrites() {
        return stateWrites;
    }

    /** Notes a write to the state whose cells are noted elsewhere. */
    void countWrite() {
        stateWrites++;
    }

    void writesAnything() {
        anything = true;
        stateWrites++;
    }

    void capturesState() {
        stateCaptured = true;
    }

    /** Whether the cells of this array of the state are not arrays. */
    boolean isInnermost(Source array) {
        return array.indices().size() + 1 >= places.dimensions(array.name());
    }

    Operand readField(Operand object, String field) {
        Set<Source> sources = new LinkedHashSet<>();
        for (Source source : object.sources()) {
            if (source.kind() == Source.Kind.OBJECT) {
                sources.add(places.fieldOf(source, field));
            } else if (source.kind() != Source.Kind.MODEL) {
                sources.addAll(contents(Operand.of(source), Written.EVERY).sources());
            } else if (!places.isState(field)) {
                sources.add(Source.CONSTANT);
            } else if (places.dimensions(field) > 0) {
                sources.add(Source.of(Source.Kind.ARRAY, field));
            } else {
                sources.addAll(places.cell(field, List.of()));
            }
        }
        return new Operand(1, Written.EVERY, sources);
    }

    /** Notes that the method has this value in its hands. */
    Operand holds(Operand value) {
        readsConstants |= value.sources().contains(Source.CONSTANT);
        return value;
    }

    /** What a cell or a field of this object may be. The model's own fields are left to {@link #readField}. */
    Operand contents(Operand object, int selector) {
        Set<Source> sources = new LinkedHashSet<>();
        for (Source source : object.sources()) {
            if (source.kind() == Source.Kind.ARRAY) {
                Source cell = source.at(selector);
                sources.addAll(isInnermost(source) ? places.cell(cell.name(), cell.indices()) : Set.of(cell));
            } else if (source.kind() != Source.Kind.MODEL) {
                sources.add(source.kind() == Source.Kind.FRESH ? Source.UNKNOWN : source);
            }
        }
        return new Operand(1, Written.EVERY, sources);
    }

    void writeField(Operand object, String field, Operand value, Origin where) {
        for (Source target : object.sources()) {
            if (target.kind() == Source.Kind.MODEL) {
                writeModelField(field, value, where);
            } else {
                write(target, Written.EVERY, value, where);
            }
        }
    }

    /** Notes a store into an array, or into any other object but by a field of the model. */
    void write(Operand object, int selector, Operand value, Origin where) {
        for (Source target : object.sources()) {
            write(target, selector, value, where);
        }
    }

    void writeStatic(String field, Operand value, Origin where) {
        findings.changes(field, where);
        for (Source source : value.sources()) {
            // A counter that only feeds itself decides nothing.
            if (!(source.isFromStatic() && source.name().equals(field))) {
                escapes(Operand.of(source), where);
            }
            if (!source.isFromStatic()) {
                keptInStatic = where;
            }
        }
    }

    /** Notes that the value decides what the model does. */
    void uses(Operand value, Origin where) {
        for (Source source : value.sources()) {
            if (source.isFromStatic()) {
                findings.dependsOn(source.name(), where);
            }
        }
    }

    /** Notes that the value gets somewhere that is not followed. */
    void escapes(Operand value, Origin where) {
        uses(value, where);
        shares(value);
        mayBeWritten(value);
    }

    /** Notes that what the value holds may turn up again as an unknown object. */
    void shares(Operand value) {
        for (Source source : value.sources()) {
            if (source.kind() == Source.Kind.STATIC) {
                leakedStatics.add(source.name());
            }
        }
    }

    /** Notes that code which is not read has the value. */
    void mayBeWritten(Operand value) {
        if (value.mayBeState()) {
            writesAnything();
        }
        writesConstants |= value.sources().contains(Source.CONSTANT);
        mayWriteUnknown |= value.sources().contains(Source.UNKNOWN);
    }

    /** Ends the collection. */
    Effects finish(boolean writesBeforeFalse) {
        if (unknownWrite != null) {
            for (String field : leakedStatics) {
                findings.changes(field, unknownWrite);
            }
        }
        if (cellWrite != null) {
            for (String field : adoptedStatics) {
                findings.changes(field, cellWrite);
            }
        }
        if (keptInStatic != null && (anything || stateCaptured)) {
            findings.doubt("may keep a reference to its state in a static field", keptInStatic);
        }
        boolean constants = anything || writesConstants || (readsConstants && (mayWriteUnknown || movesArrays));
        return new Effects(
                constants || movesArrays || !written.isEmpty(),
                constants || writesBeforeFalse,
                anything || movesArrays,
                constants);
    }

    Written written(String field) {
        // Once arrays have moved, a write through one field may land in the cells of another.
        boolean anyCell = anything || (movesArrays && places.dimensions(field) > 0);
        return anyCell ? Written.EVERYTHING : written.getOrDefault(field, Written.NOTHING);
    }

    private void writeModelField(String field, Operand value, Origin where) {
        if (!places.isState(field)) {
            writesConstants = true;
            escapes(value, where);
        } else if (places.dimensions(field) > 0) {
            moveArray(value, where);
        } else {
            note(field, Written.EVERYTHING);
            store(field, value, where);
        }
    }

    private void write(Source target, int selector, Operand value, Origin where) {
        switch (target.kind()) {
            case MODEL -> writesAnything();
            case ARRAY -> writeCell(target, selector, value, where);
            case OBJECT -> {
                note(
                        target.name(),
                        new Written(
                                true,
                                target.indices().isEmpty()
                                        ? Written.EVERY
                                        : target.indices().get(0),
                                Written.EVERY));
                store(target.name(), value, where);
            }
            case REPORTING -> {
                uses(value, where);
                if (value.mayBeState()) {
                    writesAnything();
                }
            }
            case STATIC -> {
                writeStatic(target.name(), value, where);
                // A constant may hold the same object.
                writesConstants = true;
            }
            case CONSTANT, UNKNOWN, FRESH -> {
                mayBeWritten(Operand.of(target));
                escapes(value, where);
                if (target.kind() == Source.Kind.UNKNOWN) {
                    unknownWrite = where;
                }
            }
            case DERIVED -> {}
        }
    }

    private void writeCell(Source array, int selector, Operand value, Origin where) {
        if (!isInnermost(array)) {
            moveArray(value, where);
            return;
        }
        cellWrite = where;
        List<Integer> path = array.at(selector).indices();
        note(array.name(), new Written(true, path.get(0), path.size() > 1 ? path.get(1) : Written.EVERY));
        store(array.name(), value, where);
    }

    /** Notes what is put into a field of the state, or into something that it holds. */
    private void store(String field, Operand value, Origin where) {
        uses(value, where);
        if (!places.isPacked(field)) {
            // A later write to the state may now be one to this object, or to a constant that is inside it.
            mayBeWritten(value);
            mayWriteUnknown |= value.sources().contains(Source.FRESH);
        }
    }

    private void moveArray(Operand array, Origin where) {
        movesArrays = true;
        stateWrites++;
        if (array.mayBe(Source.Kind.OBJECT)) {
            writesAnything();
        }
        uses(array, where);
        shares(array);
        for (Source source : array.sources()) {
            if (source.kind() == Source.Kind.STATIC) {
                adoptedStatics.add(source.name());
            }
        }
    }

    private void note(String field, Written cells) {
        written.put(field, written.getOrDefault(field, Written.NOTHING).union(cells));
        stateWrites++;
    }
}
