package dev.everypath.engine.internal.ir.compile;

import org.objectweb.asm.Opcodes;

/** The bytecode that reads and writes a {@link Field}. */
final class FieldAccess {
    private FieldAccess() {}

    /** Pushes the value of a cell that is known now. */
    static void read(Code code, Field field, int cell) {
        if (field.isConstant()) {
            code.pushLong(field.constant(cell));
            return;
        }
        code.pushWordAddress(field.wordOf(cell)).op(Opcodes.LALOAD);
        if (field.shiftOf(cell) > 0) {
            code.pushInt(field.shiftOf(cell)).op(Opcodes.LUSHR);
        }
        keepLowBits(code, field);
    }

    /** Pops a cell's number and pushes its value. */
    static void readPopped(Code code, Field field) {
        int cell = code.store(Opcodes.ISTORE);
        if (field.isConstant()) {
            code.pushConstant(field).load(Opcodes.ILOAD, cell).call(Field.class, "constant");
            return;
        }
        pushAddress(code, field, cell);
        code.op(Opcodes.LALOAD);
        pushShift(code, field, cell);
        keepLowBits(code.op(Opcodes.LUSHR), field);
    }

    /** Stores a value that the field holds. */
    static void writeConstant(Code code, Field field, int cell, long value) {
        int shift = field.shiftOf(cell);
        changeWord(code, field.wordOf(cell), field.mask << shift, (value & field.mask) << shift);
    }

    /** Clears some bits of a word, then sets some. */
    static void changeWord(Code code, int word, long clear, long set) {
        if ((clear | set) == 0) {
            return;
        }
        code.pushWordAddress(word).op(Opcodes.DUP2).op(Opcodes.LALOAD);
        if ((clear & ~set) != 0) {
            code.pushLong(~clear).op(Opcodes.LAND);
        }
        if (set != 0) {
            code.pushLong(set).op(Opcodes.LOR);
        }
        code.op(Opcodes.LASTORE);
    }

    /** Stores the value in a local, which the field holds, into a cell that is known now. */
    static void write(Code code, Field field, int cell, int value) {
        if (field.isConstant()) {
            return;
        }
        int shift = field.shiftOf(cell);
        code.pushWordAddress(field.wordOf(cell)).op(Opcodes.DUP2).op(Opcodes.LALOAD);
        code.pushLong(~(field.mask << shift)).op(Opcodes.LAND);
        pushRaw(code, field, value);
        code.pushInt(shift).op(Opcodes.LSHL).op(Opcodes.LOR).op(Opcodes.LASTORE);
    }

    /** As {@link #write}, with the cell's number in a local. */
    static void writeAt(Code code, Field field, int cell, int value) {
        if (field.isConstant()) {
            return;
        }
        pushShift(code, field, cell);
        int shift = code.store(Opcodes.ISTORE);
        pushAddress(code, field, cell);
        code.op(Opcodes.DUP2).op(Opcodes.LALOAD);
        code.pushLong(field.mask).load(Opcodes.ILOAD, shift).op(Opcodes.LSHL);
        code.pushLong(-1).op(Opcodes.LXOR).op(Opcodes.LAND);
        pushRaw(code, field, value);
        code.load(Opcodes.ILOAD, shift).op(Opcodes.LSHL).op(Opcodes.LOR).op(Opcodes.LASTORE);
    }

    private static void pushRaw(Code code, Field field, int value) {
        code.load(Opcodes.LLOAD, value);
        if (field.signed) {
            code.pushLong(field.mask).op(Opcodes.LAND);
        }
    }

    private static void keepLowBits(Code code, Field field) {
        if (field.signed) {
            int unused = Long.SIZE - field.bits;
            code.pushInt(unused).op(Opcodes.LSHL).pushInt(unused).op(Opcodes.LSHR);
        } else {
            code.pushLong(field.mask).op(Opcodes.LAND);
        }
    }

    private static void pushAddress(Code code, Field field, int cell) {
        code.pushWordAddress(field.word);
        if (!field.fitsOneWord()) {
            code.load(Opcodes.ILOAD, cell)
                    .pushInt(field.cellsPerWord)
                    .op(Opcodes.IDIV)
                    .op(Opcodes.IADD);
        }
    }

    private static void pushShift(Code code, Field field, int cell) {
        code.load(Opcodes.ILOAD, cell);
        if (!field.fitsOneWord()) {
            code.pushInt(field.cellsPerWord).op(Opcodes.IREM);
        }
        code.pushInt(field.bits).op(Opcodes.IMUL).pushInt(field.shift).op(Opcodes.IADD);
    }
}
