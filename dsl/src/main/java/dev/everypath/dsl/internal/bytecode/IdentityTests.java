package dev.everypath.dsl.internal.bytecode;

import dev.everypath.dsl.internal.value.ValueTypes;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;

/**
 * Finds where a method compares values with {@code ==}. A state keeps one instance for all equal values, so the answer
 * could differ from that in the user's own program, and from one search to the next.
 */
final class IdentityTests extends BasicInterpreter {
    private final ClassFiles classes;
    private final Map<AbstractInsnNode, Type> found = new LinkedHashMap<>();

    private IdentityTests(ClassFiles classes) {
        super(Opcodes.ASM9);
        this.classes = classes;
    }

    /** Adds a doubt for each. */
    static void doubt(Body body, ClassFiles classes, Findings findings) throws AnalyzerException {
        if (Arrays.stream(body.method().instructions.toArray()).anyMatch(IdentityTests::comparesReferences)) {
            IdentityTests tests = new IdentityTests(classes);
            new Analyzer<>(tests).analyze(body.owner().name, body.method());
            tests.found.forEach((instruction, type) -> findings.doubt(
                    "compares values of " + type.getClassName().replaceAll(".*[.$]", "")
                            + " by identity, which is not state; use equals",
                    body.originOf(instruction)));
        }
    }

    @Override
    public @Nullable BasicValue newValue(@Nullable Type type) {
        return type != null && type.getSort() >= Type.ARRAY ? new BasicValue(type) : super.newValue(type);
    }

    @Override
    public @Nullable BasicValue binaryOperation(AbstractInsnNode instruction, BasicValue left, BasicValue right)
            throws AnalyzerException {
        if (instruction.getOpcode() == Opcodes.AALOAD
                && left.getType() != null
                && left.getType().getSort() == Type.ARRAY) {
            return newValue(Type.getType(left.getType().getDescriptor().substring(1)));
        } else if (comparesReferences(instruction) && left.isReference() && right.isReference()) {
            List<Type> types = List.of(left.getType(), right.getType());
            if (types.stream().noneMatch(type -> type.equals(NULL_TYPE) || classes.isEnum(type))) {
                types.stream().filter(this::isValue).findFirst().ifPresent(type -> found.put(instruction, type));
            }
        }
        return super.binaryOperation(instruction, left, right);
    }

    /** Of two types that a variable may have, a value's counts, and an enum's does not. */
    @Override
    public BasicValue merge(BasicValue known, BasicValue other) {
        if (known.equals(other) || !known.isReference() || !other.isReference()) {
            return super.merge(known, other);
        }
        return rank(other.getType()) > rank(known.getType()) ? other : known;
    }

    private int rank(Type type) {
        return type.equals(NULL_TYPE) ? 0 : isValue(type) ? 3 : classes.isEnum(type) ? 1 : 2;
    }

    private boolean isValue(Type type) {
        return classes.isRecord(type)
                || classes.isSealedInterface(type)
                || type.equals(Type.getType(Optional.class))
                || ValueTypes.SIMPLE.stream()
                        .anyMatch(simple -> simple != Boolean.class && type.equals(Type.getType(simple)));
    }

    private static boolean comparesReferences(AbstractInsnNode instruction) {
        return instruction.getOpcode() == Opcodes.IF_ACMPEQ || instruction.getOpcode() == Opcodes.IF_ACMPNE;
    }
}
