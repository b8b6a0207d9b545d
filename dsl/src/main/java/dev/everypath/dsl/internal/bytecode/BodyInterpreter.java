package dev.everypath.dsl.internal.bytecode;

import dev.everypath.engine.internal.space.Origin;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Interpreter;

/** Runs one method on {@link Operand}s in place of values, and tells a {@link Footprint} what it does. */
final class BodyInterpreter extends Interpreter<Operand> {
    private static final BasicValue ANY = BasicValue.UNINITIALIZED_VALUE;

    private final BasicInterpreter sizes = new BasicInterpreter();
    private final Body body;
    private final Map<Integer, Operand> parameters = new HashMap<>();
    private final CallGraph calls;
    private final ClassFiles classes;
    private final Footprint footprint;
    private final Findings findings;
    private final BitSet writing = new BitSet();
    private final BitSet writingBeforeFalse = new BitSet();
    private final BitSet maybeFalse = new BitSet();
    private Operand result = Operand.PLAIN;

    BodyInterpreter(
            Body body,
            List<Operand> arguments,
            CallGraph calls,
            ClassFiles classes,
            Footprint footprint,
            Findings findings) {
        super(Opcodes.ASM9);
        this.body = body;
        this.calls = calls;
        this.classes = classes;
        this.footprint = footprint;
        this.findings = findings;
        int local = 0;
        for (Operand argument : arguments) {
            parameters.put(local, argument);
            local += argument.size();
        }
    }

    Outcome run() throws AnalyzerException {
        ControlFlow flow = new ControlFlow(this);
        flow.analyze(body.owner().name, body.method());
        return new Outcome(
                result.as(Type.getReturnType(body.method().desc)),
                !writing.isEmpty(),
                flow.after(writingBeforeFalse, writing).intersects(maybeFalse));
    }

    @Override
    public @Nullable Operand newValue(@Nullable Type type) {
        return Type.VOID_TYPE.equals(type) ? null : Operand.plain(type == null ? 1 : type.getSize());
    }

    @Override
    public Operand newParameterValue(boolean isInstanceMethod, int local, Type type) {
        return Objects.requireNonNull(parameters.get(local));
    }

    @Override
    public Operand newOperation(AbstractInsnNode instruction) throws AnalyzerException {
        int opcode = instruction.getOpcode();
        if (opcode >= Opcodes.ICONST_0 && opcode <= Opcodes.ICONST_5) {
            return Operand.index(opcode - Opcodes.ICONST_0);
        } else if (instruction instanceof IntInsnNode literal && literal.operand >= 0) {
            return Operand.index(literal.operand);
        } else if (instruction instanceof FieldInsnNode field) {
            return readStatic(field);
        } else if (instruction instanceof TypeInsnNode type) {
            int before = footprint.stateWrites();
            calls.followInstantiation(type.desc);
            noteWrites(instruction, before);
            return Operand.of(Source.FRESH);
        }
        return Operand.plain(sizes.newOperation(instruction).getSize());
    }

    @Override
    public Operand copyOperation(AbstractInsnNode instruction, Operand value) {
        return value;
    }

    @Override
    public @Nullable Operand unaryOperation(AbstractInsnNode instruction, Operand value) throws AnalyzerException {
        int opcode = instruction.getOpcode();
        if (opcode == Opcodes.GETFIELD) {
            return readField((FieldInsnNode) instruction, value);
        } else if (opcode == Opcodes.CHECKCAST) {
            return typed(value, Type.getObjectType(((TypeInsnNode) instruction).desc));
        } else if (opcode == Opcodes.NEWARRAY || opcode == Opcodes.ANEWARRAY) {
            use(value, instruction);
            return Operand.of(Source.FRESH);
        } else if (opcode == Opcodes.PUTSTATIC) {
            int before = footprint.stateWrites();
            writeStatic((FieldInsnNode) instruction, value);
            noteWrites(instruction, before);
            return null;
        } else if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.ARETURN) {
            return null;
        }
        return computed(sizes.unaryOperation(instruction, ANY), value, instruction);
    }

    @Override
    public @Nullable Operand binaryOperation(AbstractInsnNode instruction, Operand left, Operand right)
            throws AnalyzerException {
        if (instruction instanceof FieldInsnNode field) {
            int before = footprint.stateWrites();
            if (belongsToEnum(field)) {
                writeStatic(field, right);
            } else {
                footprint.writeField(left, field.name, right, origin(field));
            }
            noteWrites(field, before);
            return null;
        } else if (instruction.getOpcode() == Opcodes.AALOAD) {
            return footprint.contents(left, right.selector()).or(right.derived(1));
        }
        return computed(sizes.binaryOperation(instruction, ANY, ANY), left.or(right), instruction);
    }

    @Override
    public @Nullable Operand ternaryOperation(
            AbstractInsnNode instruction, Operand array, Operand index, Operand value) {
        int before = footprint.stateWrites();
        footprint.write(array, index.selector(), value.or(index.derived(1)), origin(instruction));
        noteWrites(instruction, before);
        return null;
    }

    @Override
    public Operand naryOperation(AbstractInsnNode instruction, List<? extends Operand> values) {
        List<Operand> arguments = List.copyOf(values);
        int before = footprint.stateWrites();
        Operand made = Operand.of(Source.FRESH);
        if (instruction instanceof MethodInsnNode method) {
            return call(instruction, method.owner, method.name, method.desc, arguments);
        } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
            if (!CallGraph.isLambda(dynamic)) {
                return call(instruction, "java/lang/invoke/CallSite", dynamic.name, dynamic.desc, arguments);
            }
            calls.followLambda(dynamic, arguments, origin(instruction));
        } else {
            arguments.forEach(length -> use(length, instruction));
        }
        noteWrites(instruction, before);
        return made;
    }

    @Override
    public void returnOperation(AbstractInsnNode instruction, Operand value, Operand expected) {
        result = result.or(value);
        if (value.selector() != 1) {
            maybeFalse.set(indexOf(instruction));
        }
    }

    @Override
    public Operand merge(Operand known, Operand other) {
        return known.equals(other) ? known : known.or(other);
    }

    private Operand call(
            AbstractInsnNode instruction, String owner, String name, String descriptor, List<Operand> arguments) {
        int next = instruction.getNext() == null
                ? Opcodes.NOP
                : instruction.getNext().getOpcode();
        Call call = new Call(
                instruction.getOpcode(), owner, name, descriptor, arguments, next == Opcodes.POP, origin(instruction));
        Outcome outcome = calls.follow(call);
        if (outcome.writes()) {
            writing.set(indexOf(instruction));
            // "return helper();" is as careful as the helper is.
            if (outcome.writesBeforeFalse() || next != Opcodes.IRETURN) {
                writingBeforeFalse.set(indexOf(instruction));
            }
        }
        return typed(outcome.result(), call.returnType());
    }

    private Operand readField(FieldInsnNode field, Operand object) {
        if (belongsToEnum(field)) {
            return readStatic(field).or(object.derived(Type.getType(field.desc).getSize()));
        }
        return footprint.holds(typed(footprint.readField(object, field.name), Type.getType(field.desc)));
    }

    /** An enum's constants are shared by all states, so their fields are as good as static. */
    private boolean belongsToEnum(FieldInsnNode field) {
        return classes.isEnum(Type.getObjectType(field.owner));
    }

    private Operand readStatic(FieldInsnNode field) {
        Type type = Type.getType(field.desc);
        if (Jdk.owns(field.owner) || isSwitchTable(field)) {
            return Operand.plain(type.getSize());
        }
        String name = classes.qualify(field.owner, field.name);
        findings.mentions(name);
        if (field.name.equals("ENUM$VALUES")) {
            // Only the Eclipse compiler's values() reads this, to copy constants that are values like any other.
            return Operand.PLAIN;
        }
        return typed(Operand.of(Source.of(Source.Kind.STATIC, name)), type);
    }

    private void writeStatic(FieldInsnNode field, Operand value) {
        if (!isSwitchTable(field)) {
            footprint.writeStatic(classes.qualify(field.owner, field.name), value, origin(field));
        }
    }

    /** The Eclipse compiler fills the table for a switch on an enum when it is first used. */
    private static boolean isSwitchTable(FieldInsnNode field) {
        return field.name.startsWith("$SWITCH_TABLE$");
    }

    private Operand typed(Operand value, Type type) {
        return classes.isEnum(type) ? value.derived(1) : classes.isRecord(type) ? value.asRecord() : value.as(type);
    }

    /** An instruction that leaves a value passes its inputs on; one that leaves none, such as a jump, acts on them. */
    private @Nullable Operand computed(@Nullable BasicValue shape, Operand inputs, AbstractInsnNode instruction) {
        if (shape != null) {
            return inputs.derived(shape.getSize());
        }
        use(inputs, instruction);
        return null;
    }

    private void use(Operand value, AbstractInsnNode instruction) {
        if (!value.sources().isEmpty()) {
            footprint.uses(value, origin(instruction));
        }
    }

    private void noteWrites(AbstractInsnNode instruction, int before) {
        if (footprint.stateWrites() != before) {
            writing.set(indexOf(instruction));
            writingBeforeFalse.set(indexOf(instruction));
        }
    }

    private int indexOf(AbstractInsnNode instruction) {
        return body.method().instructions.indexOf(instruction);
    }

    private Origin origin(AbstractInsnNode instruction) {
        return body.originOf(instruction);
    }
}
