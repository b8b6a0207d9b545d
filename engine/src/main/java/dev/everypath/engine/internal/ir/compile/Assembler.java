package dev.everypath.engine.internal.ir.compile;

import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Writes one subclass of {@link CompiledCursor}, a method at a time. */
final class Assembler {
    static final String BASE = nameOf(CompiledCursor.class);
    static final String CLASS = BASE + "Generated";
    static final MethodType CONSTRUCTOR =
            MethodType.methodType(void.class, ProgramEncoding.class, ProgramCompiler.Compiled.class);

    /** What a generated method gives back. */
    enum Returns {
        NOTHING("V", Opcodes.RETURN),
        BOOLEAN("Z", Opcodes.IRETURN),
        LONG("J", Opcodes.LRETURN);

        final String descriptor;
        final int opcode;

        Returns(String descriptor, int opcode) {
            this.descriptor = descriptor;
            this.opcode = opcode;
        }

        /** Pushes nothing, false or 0. */
        void pushDefault(Code code) {
            if (this == BOOLEAN) {
                code.pushInt(0);
            } else if (this == LONG) {
                code.pushLong(0);
            }
        }
    }

    /** A generated method that takes a state. */
    record Routine(String name, String descriptor) {}

    /** A hand-written method. */
    record Callee(int opcode, String descriptor) {}

    private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    private final Deque<Runnable> unwritten = new ArrayDeque<>();
    private final List<Object> constants = new ArrayList<>();
    private final IdentityHashMap<Object, Integer> constantNumbers = new IdentityHashMap<>();
    private final Map<Class<?>, Map<String, Callee>> callees = new HashMap<>();
    private final Map<String, String> fieldDescriptors = new HashMap<>();
    private int routines;
    private int longestList;

    Assembler() {
        writer.visit(Opcodes.V17, Opcodes.ACC_FINAL | Opcodes.ACC_SUPER, CLASS, null, BASE, null);
        String descriptor = CONSTRUCTOR.toMethodDescriptorString();
        MethodVisitor constructor = writer.visitMethod(0, "<init>", descriptor, null, null);
        for (int local = 0; local <= CONSTRUCTOR.parameterCount(); local++) {
            constructor.visitVarInsn(Opcodes.ALOAD, local);
        }
        constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, BASE, "<init>", descriptor, false);
        constructor.visitInsn(Opcodes.RETURN);
        constructor.visitMaxs(0, 0);
        for (java.lang.reflect.Field field : CompiledCursor.class.getDeclaredFields()) {
            fieldDescriptors.put(field.getName(), field.getType().descriptorString());
        }
    }

    static String nameOf(Class<?> type) {
        return type.getName().replace('.', '/');
    }

    /** Declares a method now and writes it later, so that writing never nests. The body leaves its result on the stack. */
    Routine routine(String purpose, Returns returns, Consumer<Code> body) {
        Routine routine = new Routine(purpose + routines++, "([JI)" + returns.descriptor);
        unwritten.add(() -> write(Opcodes.ACC_PRIVATE, routine.name(), routine.descriptor(), 1, returns, body));
        return routine;
    }

    /** As {@link #routine}, for a method that takes a number, in local 1, before its state. */
    void override(String name, Returns returns, Consumer<Code> body) {
        unwritten.add(() -> write(Opcodes.ACC_FINAL, name, "(I[JI)" + returns.descriptor, 2, returns, body));
    }

    void overrideExpand(Consumer<Code> body) {
        unwritten.add(() -> write(Opcodes.ACC_FINAL, "expand", "([JI)V", 1, Returns.NOTHING, body));
    }

    /** Writes the methods that have been declared, and those that they declare. */
    byte[] finish() {
        while (!unwritten.isEmpty()) {
            unwritten.remove().run();
        }
        return writer.toByteArray();
    }

    /** The position of an object in the cursor's constants. */
    int constant(Object constant) {
        Integer known = constantNumbers.putIfAbsent(constant, constants.size());
        if (known != null) {
            return known;
        }
        constants.add(constant);
        return constants.size() - 1;
    }

    List<Object> constants() {
        return constants;
    }

    /** Makes the cursor's arrays for messages and arguments at least this long. */
    void needList(int length) {
        longestList = Math.max(longestList, length);
    }

    int longestList() {
        return longestList;
    }

    String fieldDescriptor(String name) {
        return Objects.requireNonNull(fieldDescriptors.get(name), name);
    }

    Callee callee(Class<?> owner, String name) {
        return Objects.requireNonNull(
                callees.computeIfAbsent(owner, Assembler::methodsOf).get(name), name);
    }

    private static Map<String, Callee> methodsOf(Class<?> owner) {
        Map<String, Callee> methods = new HashMap<>();
        for (Method method : owner.getDeclaredMethods()) {
            if (!Modifier.isPrivate(method.getModifiers())) {
                boolean isStatic = Modifier.isStatic(method.getModifiers());
                methods.put(
                        method.getName(),
                        new Callee(
                                isStatic ? Opcodes.INVOKESTATIC : Opcodes.INVOKEVIRTUAL,
                                Type.getMethodDescriptor(method)));
            }
        }
        return methods;
    }

    private void write(
            int access, String name, String descriptor, int stateLocal, Returns returns, Consumer<Code> body) {
        MethodVisitor visitor = writer.visitMethod(access, name, descriptor, null, null);
        Code code = new Code(this, visitor, stateLocal);
        body.accept(code);
        code.op(returns.opcode);
        visitor.visitMaxs(0, 0);
    }
}
