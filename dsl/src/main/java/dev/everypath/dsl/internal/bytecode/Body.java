package dev.everypath.dsl.internal.bytecode;

import dev.everypath.engine.internal.space.Origin;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** A method, and the class that declares it. */
record Body(ClassNode owner, MethodNode method) {

    boolean has(int access) {
        return (method.access & access) != 0;
    }

    /** The first line of its code. */
    Origin origin() {
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LineNumberNode number) {
                return at(number.line);
            }
        }
        return at(0);
    }

    Origin originOf(AbstractInsnNode instruction) {
        for (AbstractInsnNode each = instruction; each != null; each = each.getPrevious()) {
            if (each instanceof LineNumberNode number) {
                return at(number.line);
            }
        }
        return at(0);
    }

    private Origin at(int line) {
        String type = owner.name.replace('/', '.');
        return new Origin(owner.sourceFile == null ? type : owner.sourceFile, line, type + "." + method.name);
    }
}
