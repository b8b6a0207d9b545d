package dev.everypath.mcp.internal.tools;

import dev.everypath.engine.internal.space.Rejection;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Keeps a Java model from ending the server by mistake. It is no defence against one that means to. */
final class Exits {
    private static final Set<String> ENDINGS =
            Set.of("java/lang/System.exit", "java/lang/Runtime.exit", "java/lang/Runtime.halt");

    private Exits() {}

    /** A {@code main} method is never called, so it may exit. */
    static void refuse(byte[] classFile) {
        ClassNode type = new ClassNode();
        new ClassReader(classFile).accept(type, ClassReader.SKIP_DEBUG);
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof MethodInsnNode call
                        && ENDINGS.contains(call.owner + "." + call.name)
                        && !method.name.equals("main")) {
                    throw new Rejection(
                            "semantic",
                            null,
                            type.name.replace('/', '.') + "." + method.name + " calls " + call.name
                                    + ", which would end the server; throw an exception instead");
                }
            }
        }
    }
}
