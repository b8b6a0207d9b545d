package dev.everypath.dsl.internal.bytecode;

import dev.everypath.engine.internal.space.Origin;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * A call, and what is known of its arguments.
 *
 * @param arguments the receiver first, if there is one
 * @param resultDropped whether the caller ignores what is returned
 */
record Call(
        int opcode,
        String owner,
        String name,
        String descriptor,
        List<Operand> arguments,
        boolean resultDropped,
        Origin origin) {

    boolean hasReceiver() {
        return opcode != Opcodes.INVOKESTATIC && opcode != Opcodes.INVOKEDYNAMIC;
    }

    Type returnType() {
        return Type.getReturnType(descriptor);
    }

    /** The declared type of an argument, the receiver included. */
    Type argumentType(int position) {
        int declared = hasReceiver() ? position - 1 : position;
        return declared < 0 ? Type.getObjectType(owner) : Type.getArgumentTypes(descriptor)[declared];
    }

    /** Everything that any argument may be. */
    Operand anyArgument() {
        Operand any = Operand.PLAIN;
        for (Operand argument : arguments) {
            any = any.or(argument);
        }
        return any;
    }

    boolean namesSameMethod(Call other) {
        return owner.equals(other.owner) && name.equals(other.name) && descriptor.equals(other.descriptor);
    }

    Call declaredBy(String declaringClass) {
        return new Call(opcode, declaringClass, name, descriptor, arguments, resultDropped, origin);
    }
}
