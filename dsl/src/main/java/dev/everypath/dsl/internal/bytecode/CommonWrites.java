package dev.everypath.dsl.internal.bytecode;

import dev.everypath.dsl.internal.structure.Instances;
import dev.everypath.dsl.internal.structure.Snapshot;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Finds out whether some objects' code could write to anything that two threads have in common: what those objects
 * hold, or a static field. It follows every call, and every method of each class with instances. In doubt, it could.
 */
public final class CommonWrites {
    private static final int MOST_BODIES = 5_000;
    private static final String LAMBDA = "$$Lambda";

    private record Code(ClassLoader loader, MethodNode method) {}

    private final Map<ClassLoader, ClassFiles> files = new HashMap<>();
    private final Set<Object> seen = new HashSet<>();
    private final Deque<Code> unread = new ArrayDeque<>();
    private boolean found;

    /** Notes an object that all threads use. */
    public void share(@Nullable Object object) {
        Snapshot contents = new Snapshot(object);
        found |= contents.writable().findAny().isPresent();
        contents.reached().forEach(this::meet);
    }

    /** Notes an object that is known to stay as it is, but whose methods may run. */
    public void call(Object object) {
        new Snapshot(object).reached().forEach(this::meet);
    }

    public boolean arePossible() {
        for (int bodies = 0; !found && !unread.isEmpty(); bodies++) {
            Code code = unread.remove();
            code.method().instructions.forEach(instruction -> read(code.loader(), instruction));
            found |= bodies > MOST_BODIES || (code.method().access & Opcodes.ACC_NATIVE) != 0;
        }
        return found || files.values().stream().anyMatch(ClassFiles::missedAny);
    }

    private void meet(Object object) {
        Class<?> type = object.getClass();
        ClassLoader loader = type.getClassLoader();
        if (loader == null || !seen.add(object instanceof Enum<?> ? object : type)) {
            return;
        }
        String name = Type.getInternalName(type);
        if (type.isSynthetic() && name.contains(LAMBDA)) {
            followLambdas(loader, name.substring(0, name.indexOf(LAMBDA)), Type.getType(type.getInterfaces()[0]));
        } else if (!type.isArray()) {
            followInstances(loader, name);
        }
        if (object instanceof Enum<?>) {
            shareFieldsOf(object);
        }
    }

    /** A {@link Snapshot} takes an enum constant for a mere name. */
    private void shareFieldsOf(Object constant) {
        for (Class<?> owner = constant.getClass(); owner != Enum.class; owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    found |= !Modifier.isFinal(field.getModifiers());
                    shareValue(field, constant);
                }
            }
        }
    }

    /** A lambda's class does not say which one it is, so this follows all of its type in the class around it. */
    private void followLambdas(ClassLoader loader, String host, Type implemented) {
        ClassNode node = classes(loader).find(host);
        if (node == null) {
            return;
        }
        for (MethodNode method : node.methods) {
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof InvokeDynamicInsnNode lambda
                        && Type.getReturnType(lambda.desc).equals(implemented)) {
                    read(loader, lambda);
                }
            }
        }
    }

    private void followInstances(ClassLoader loader, String type) {
        for (ClassNode node : classes(loader).ancestry(type)) {
            for (MethodNode method : node.methods) {
                if ((method.access & Opcodes.ACC_STATIC) == 0 && !method.name.equals("<init>")) {
                    follow(loader, method);
                }
            }
        }
    }

    private void read(ClassLoader loader, AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            followCall(loader, call.owner, call.name, call.desc);
        } else if (instruction instanceof InvokeDynamicInsnNode lambda && CallGraph.isLambda(lambda)) {
            Handle target = (Handle) lambda.bsmArgs[1];
            followCall(loader, target.getOwner(), target.getName(), target.getDesc());
        } else if (instruction instanceof FieldInsnNode field && field.getOpcode() == Opcodes.GETSTATIC) {
            readStatic(loader, field);
        } else {
            found |= instruction.getOpcode() == Opcodes.PUTSTATIC;
        }
    }

    private void followCall(ClassLoader loader, String owner, String name, String descriptor) {
        found |= owner.startsWith("java/lang/reflect/") || owner.startsWith("java/lang/invoke/");
        if (!owner.startsWith("[")) {
            classes(loader).lookUp(owner, name, descriptor).forEach(body -> follow(loader, body.method()));
            if (name.equals("<init>")) {
                followInstances(loader, owner);
            }
        }
    }

    private void readStatic(ClassLoader loader, FieldInsnNode access) {
        String name = classes(loader).qualify(access.owner, access.name);
        if (Jdk.owns(access.owner) || !seen.add(name)) {
            return;
        }
        try {
            String owner = name.substring(0, name.lastIndexOf('.')).replace('/', '.');
            Field field = Class.forName(owner, true, loader).getDeclaredField(access.name);
            if (field.isSynthetic() && field.trySetAccessible()) {
                // The compiler's own tables, such as an enum's values, are never written to.
                new Snapshot(Instances.get(field, null)).reached().forEach(this::meet);
            } else {
                shareValue(field, null);
            }
        } catch (ReflectiveOperationException | LinkageError unreadable) {
            found = true;
        }
    }

    private void shareValue(Field field, @Nullable Object holder) {
        if (field.trySetAccessible()) {
            share(Instances.get(field, holder));
        } else {
            found = true;
        }
    }

    private void follow(ClassLoader loader, MethodNode method) {
        if (seen.add(method)) {
            unread.add(new Code(loader, method));
        }
    }

    private ClassFiles classes(ClassLoader loader) {
        return files.computeIfAbsent(loader, ClassFiles::new);
    }
}
