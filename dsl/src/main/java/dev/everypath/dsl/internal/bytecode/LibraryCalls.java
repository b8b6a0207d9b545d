package dev.everypath.dsl.internal.bytecode;

import java.util.LinkedHashSet;
import java.util.Set;
import org.objectweb.asm.Type;

/** Applies what {@link Jdk} knows about a call whose code is not read. */
final class LibraryCalls {
    private final ClassFiles classes;
    private final Footprint footprint;
    private final Findings findings;

    LibraryCalls(ClassFiles classes, Footprint footprint, Findings findings) {
        this.classes = classes;
        this.footprint = footprint;
        this.findings = findings;
    }

    /** Notes the call's effects, and returns what its result may be. */
    Operand apply(Call call) {
        String unrepeatable = Jdk.unrepeatable(call);
        if (unrepeatable != null) {
            findings.doubt(unrepeatable, call.origin());
        }
        if (call.owner().equals("java/util/Objects") && call.name().equals("requireNonNull")) {
            return call.arguments().get(0);
        } else if (Jdk.prints(call)) {
            footprint.mayBeWritten(call.anyArgument());
            return Operand.unknown(call.returnType());
        } else if (isConcatenation(call)) {
            footprint.mayBeWritten(call.anyArgument());
            return Operand.of(Source.FRESH).or(call.anyArgument().derived(1)).as(call.returnType());
        }
        if (call.anyArgument().mayBe(Source.Kind.OBJECT) && mayCallBack(call)) {
            footprint.writesAnything();
        }
        int changed = Jdk.changedArgument(call);
        return changed >= 0 ? change(call, changed) : other(call);
    }

    /** Whether the call may hand objects of the state to a function, or be answered by a component's own method. */
    private boolean mayCallBack(Call call) {
        return call.descriptor().contains("java/util/function/")
                || call.descriptor().contains("java/util/Comparator")
                || call.name().equals("sort")
                || footprint.places().components().stream()
                        .anyMatch(component -> classes.callbackNames(component).contains(call.name()));
    }

    /** Whether the call only builds a text, which matters no more than what is done with it. */
    private static boolean isConcatenation(Call call) {
        return call.name().equals("makeConcatWithConstants")
                || (call.owner().equals("java/lang/StringBuilder")
                        && call.name().equals("append")
                        && !call.resultDropped()
                        && isOwnText(call.arguments().get(0)));
    }

    private static boolean isOwnText(Operand builder) {
        return builder.sources().stream()
                .allMatch(source -> source.kind() == Source.Kind.FRESH || source.kind() == Source.Kind.DERIVED);
    }

    private Operand change(Call call, int position) {
        Operand target = call.arguments().get(position);
        Operand stored = Operand.PLAIN;
        for (int i = 0; i < call.arguments().size(); i++) {
            Operand argument = call.arguments().get(i);
            if (i == 0 && Jdk.isArrayCopy(call)) {
                stored = stored.or(footprint.contents(argument, Written.EVERY));
            } else if (i != position) {
                stored = stored.or(argument);
            }
        }
        if (call.name().equals("shuffle") && call.arguments().size() == 2) {
            footprint.write(call.arguments().get(1), Written.EVERY, Operand.PLAIN, call.origin());
        }
        if (hasRows(target) || stored.mayBeState() || (target.mayBe(Source.Kind.ARRAY) && mayHoldObjects(target))) {
            footprint.writesAnything();
        }
        footprint.write(target, Written.EVERY, stored, call.origin());
        return footprint.contents(target, Written.EVERY).as(call.returnType());
    }

    private Operand other(Call call) {
        Operand outside = Operand.PLAIN;
        Operand reached = Operand.PLAIN;
        for (int i = 0; i < call.arguments().size(); i++) {
            Operand argument = call.arguments().get(i);
            if (i == 0
                    && Jdk.navigates(call)
                    && (argument.isOnly(Source.Kind.REPORTING)
                            || (argument.mayBe(Source.Kind.OBJECT) && isNeitherModelNorArray(argument)))) {
                reached = argument;
            } else if (argument.mayBeState() && !onlyReadsCells(call, i)) {
                footprint.writesAnything();
            }
            outside = outside.or(withoutState(argument));
        }
        if (!Jdk.onlyReads(call)) {
            footprint.mayBeWritten(outside);
        }
        boolean copies = Jdk.returnsCopy(call);
        if (copies
                || call.returnType().getSort() == Type.VOID
                || call.descriptor().contains("java/util/function/")) {
            footprint.uses(outside, call.origin());
            if (!copies || !holdsOnlyValues(call)) {
                footprint.shares(outside);
            }
        }
        return (copies
                        ? Operand.of(Source.FRESH)
                        : reached.isOnly(Source.Kind.OBJECT) || reached.isOnly(Source.Kind.REPORTING)
                                ? reached.or(outside)
                                : reached.or(outside).or(Operand.of(Source.UNKNOWN)))
                .as(call.returnType());
    }

    private static boolean isNeitherModelNorArray(Operand value) {
        return !value.mayBe(Source.Kind.MODEL) && !value.mayBe(Source.Kind.ARRAY);
    }

    /** Whether what the call copies has nothing in it that can be written to. */
    private boolean holdsOnlyValues(Call call) {
        if (!Jdk.readsArrays(call) || call.argumentType(0).getSort() != Type.ARRAY) {
            return call.owner().equals("java/util/EnumSet");
        }
        Type cell = Type.getType(call.argumentType(0).getDescriptor().substring(1));
        return Jdk.isImmutable(cell) || classes.isEnum(cell);
    }

    private boolean onlyReadsCells(Call call, int position) {
        return Jdk.readsArrays(call)
                && call.argumentType(position).getSort() == Type.ARRAY
                && (!mayHoldObjects(call.arguments().get(position)) || isOfPrimitives(call.argumentType(position)))
                && (call.name().startsWith("deep") || !hasRows(call.arguments().get(position)));
    }

    private boolean mayHoldObjects(Operand array) {
        return array.sources().stream()
                .anyMatch(source -> source.isState() && footprint.places().holdsObjects(source.name()));
    }

    private static boolean isOfPrimitives(Type array) {
        return array.getDimensions() == 1 && array.getElementType().getSort() != Type.OBJECT;
    }

    private boolean hasRows(Operand value) {
        for (Source source : value.sources()) {
            if (source.kind() == Source.Kind.ARRAY && !footprint.isInnermost(source)) {
                return true;
            }
        }
        return false;
    }

    private static Operand withoutState(Operand value) {
        Set<Source> sources = new LinkedHashSet<>(value.sources());
        sources.removeIf(Source::isState);
        return new Operand(1, Written.EVERY, sources);
    }
}
