package dev.everypath.engine.internal.ir.compile;

import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** One method being written, and the state that its code is working on just now. */
final class Code {
    /** Around 1,500 bytes: far below what HotSpot refuses to compile, and quick for it to compile. */
    private static final int ROOMY_INSTRUCTIONS = 700;

    /** What all views of one method share. */
    private static final class Body {
        final MethodVisitor visitor;
        int instructions;
        int locals;

        Body(MethodVisitor visitor, int locals) {
            this.visitor = visitor;
            this.locals = locals;
        }
    }

    final Assembler assembler;
    private final Body body;
    private final int stateLocal;
    private final int offsetLocal;

    /** A method whose last two parameters are a state's array and offset. */
    Code(Assembler assembler, MethodVisitor visitor, int stateLocal) {
        this(assembler, new Body(visitor, stateLocal + 2), stateLocal, stateLocal + 1);
    }

    private Code(Assembler assembler, Body body, int stateLocal, int offsetLocal) {
        this.assembler = assembler;
        this.body = body;
        this.stateLocal = stateLocal;
        this.offsetLocal = offsetLocal;
    }

    /** Pops an offset and then an array, and returns a view of this method that works on that state. */
    Code onPoppedState() {
        int offset = store(Opcodes.ISTORE);
        return new Code(assembler, body, store(Opcodes.ASTORE), offset);
    }

    boolean isLong() {
        return body.instructions > ROOMY_INSTRUCTIONS;
    }

    Code op(int opcode) {
        emit().visitInsn(opcode);
        return this;
    }

    Code pushInt(int value) {
        if (value >= -1 && value <= 5) {
            emit().visitInsn(Opcodes.ICONST_0 + value);
        } else if (value == (short) value) {
            emit().visitIntInsn(value == (byte) value ? Opcodes.BIPUSH : Opcodes.SIPUSH, value);
        } else {
            emit().visitLdcInsn(value);
        }
        return this;
    }

    Code pushLong(long value) {
        if (value == 0 || value == 1) {
            emit().visitInsn(Opcodes.LCONST_0 + (int) value);
        } else {
            emit().visitLdcInsn(value);
        }
        return this;
    }

    Code pushThis() {
        return load(Opcodes.ALOAD, 0);
    }

    /** Pushes the state's array and offset. */
    Code pushState() {
        return load(Opcodes.ALOAD, stateLocal).load(Opcodes.ILOAD, offsetLocal);
    }

    /** Pushes the state's array, and the index of one of its words. */
    Code pushWordAddress(int word) {
        return word == 0 ? pushState() : pushState().pushInt(word).op(Opcodes.IADD);
    }

    /** Pushes an object that the compiler knows. */
    Code pushConstant(Object constant) {
        getField("constants").pushInt(assembler.constant(constant)).op(Opcodes.AALOAD);
        emit().visitTypeInsn(Opcodes.CHECKCAST, Assembler.nameOf(constant.getClass()));
        return this;
    }

    Code load(int opcode, int local) {
        emit().visitVarInsn(opcode, local);
        return this;
    }

    /** Pops into a new local, and returns its number. */
    int store(int opcode) {
        int local = body.locals;
        body.locals += opcode == Opcodes.LSTORE ? 2 : 1;
        emit().visitVarInsn(opcode, local);
        return local;
    }

    void increment(int local) {
        emit().visitIincInsn(local, 1);
    }

    /** Pushes a field of the cursor. */
    Code getField(String name) {
        pushThis();
        emit().visitFieldInsn(Opcodes.GETFIELD, Assembler.BASE, name, assembler.fieldDescriptor(name));
        return this;
    }

    /** Pops a value, and then the cursor, into a field of the cursor. */
    Code putField(String name) {
        emit().visitFieldInsn(Opcodes.PUTFIELD, Assembler.BASE, name, assembler.fieldDescriptor(name));
        return this;
    }

    /** Calls the method of this name, which must be the only one that is not private. */
    Code call(Class<?> owner, String name) {
        Assembler.Callee callee = assembler.callee(owner, name);
        emit().visitMethodInsn(callee.opcode(), Assembler.nameOf(owner), name, callee.descriptor(), false);
        return this;
    }

    /** Calls a generated method on the current state. */
    Code call(Assembler.Routine routine) {
        pushThis().pushState();
        emit().visitMethodInsn(Opcodes.INVOKESPECIAL, Assembler.CLASS, routine.name(), routine.descriptor(), false);
        return this;
    }

    Code callLongMax() {
        emit().visitMethodInsn(Opcodes.INVOKESTATIC, "java/lang/Math", "max", "(JJ)J", false);
        return this;
    }

    Code jump(int opcode, Label target) {
        emit().visitJumpInsn(opcode, target);
        return this;
    }

    Code mark(Label label) {
        body.visitor.visitLabel(label);
        return this;
    }

    /** Pops an int and jumps to the label at that position from {@code first}. */
    void tableSwitch(int first, Label[] cases, Label otherwise) {
        body.instructions += 2 * cases.length;
        emit().visitTableSwitchInsn(first, first + cases.length - 1, otherwise, cases);
    }

    /** Throws a {@link Bailout}, though as far as the verifier can tell the code goes on. */
    void bailOut() {
        pushInt(0).call(CompiledCursor.class, "require");
    }

    private MethodVisitor emit() {
        body.instructions++;
        return body.visitor;
    }
}
