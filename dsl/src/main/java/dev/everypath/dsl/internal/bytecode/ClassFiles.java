package dev.everypath.dsl.internal.bytecode;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** The user's classes, read from a class loader. Names are in the JVM's internal form. */
final class ClassFiles {
    private final ClassLoader loader;
    private final Map<String, Optional<ClassNode>> read = new HashMap<>();

    ClassFiles(ClassLoader loader) {
        this.loader = loader;
    }

    /** Null for a class of the JDK, and for one that cannot be read. */
    @Nullable
    ClassNode find(@Nullable String name) {
        if (name == null || Jdk.owns(name)) {
            return null;
        }
        return read.computeIfAbsent(name, this::load).orElse(null);
    }

    boolean isEnum(Type type) {
        ClassNode node = type.getSort() == Type.OBJECT ? find(type.getInternalName()) : null;
        return node != null && (node.access & Opcodes.ACC_ENUM) != 0;
    }

    boolean isRecord(Type type) {
        ClassNode node = type.getSort() == Type.OBJECT ? find(type.getInternalName()) : null;
        return node != null && "java/lang/Record".equals(node.superName);
    }

    boolean isSealedInterface(Type type) {
        ClassNode node = type.getSort() == Type.OBJECT ? find(type.getInternalName()) : null;
        return node != null && (node.access & Opcodes.ACC_INTERFACE) != 0 && node.permittedSubclasses != null;
    }

    /** The class and its superclasses, as far as they can be read, the most derived first. */
    List<ClassNode> superclasses(String name) {
        List<ClassNode> chain = new ArrayList<>();
        for (ClassNode node = find(name); node != null; node = find(node.superName)) {
            chain.add(node);
        }
        return chain;
    }

    /** The nearest class at or above this one that is the JDK's, or cannot be read. */
    String firstUnread(String name) {
        List<ClassNode> chain = superclasses(name);
        return chain.isEmpty() ? name : chain.get(chain.size() - 1).superName;
    }

    /** The superclasses, and then the interfaces. */
    List<ClassNode> ancestry(String name) {
        List<ClassNode> ancestry = superclasses(name);
        for (int i = 0; i < ancestry.size(); i++) {
            for (String implemented : ancestry.get(i).interfaces) {
                addNew(ancestry, find(implemented));
            }
        }
        return ancestry;
    }

    boolean isSubtype(String name, String type) {
        return ancestry(name).stream().anyMatch(each -> each.name.equals(type) || each.interfaces.contains(type));
    }

    /** Whether some class that is not the JDK's was asked for, and could not be read. */
    boolean missedAny() {
        return read.containsValue(Optional.<ClassNode>empty());
    }

    /** The names of the methods that a class may override for the JDK to call, except those of every object. */
    Set<String> callbackNames(String name) {
        Set<String> supertypes = new HashSet<>();
        for (ClassNode node : ancestry(name)) {
            supertypes.add(node.superName);
            supertypes.addAll(node.interfaces);
        }
        Set<String> names = new HashSet<>();
        supertypes.stream().filter(Jdk::owns).forEach(type -> names.addAll(methodNames(type)));
        names.removeAll(methodNames("java/lang/Object"));
        return names;
    }

    private Set<String> methodNames(String name) {
        try {
            Class<?> type = Class.forName(name.replace('/', '.'), false, loader);
            return Stream.concat(Arrays.stream(type.getMethods()), Arrays.stream(type.getDeclaredMethods()))
                    .map(Method::getName)
                    .collect(Collectors.toSet());
        } catch (ClassNotFoundException | LinkageError absent) {
            return Set.of();
        }
    }

    /** The method that an instance of exactly this class has; or else each default method that it may inherit. */
    List<Body> lookUp(String type, String name, String descriptor) {
        List<Body> defaults = new ArrayList<>();
        for (ClassNode node : ancestry(type)) {
            for (MethodNode method : node.methods) {
                if (method.name.equals(name) && method.desc.equals(descriptor)) {
                    Body body = new Body(node, method);
                    if ((node.access & Opcodes.ACC_INTERFACE) == 0 || node.name.equals(type)) {
                        return List.of(body);
                    } else if (!body.has(Opcodes.ACC_ABSTRACT | Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)) {
                        defaults.add(body);
                    }
                }
            }
        }
        return defaults;
    }

    /** A field's name, qualified by the class that declares it. */
    String qualify(String type, String field) {
        for (ClassNode node : ancestry(type)) {
            for (FieldNode candidate : node.fields) {
                if (candidate.name.equals(field)) {
                    return node.name + "." + field;
                }
            }
        }
        return type + "." + field;
    }

    /** Where to look for overrides: the classes in the same source files as these, and those that they instantiate. */
    List<ClassNode> neighbours(List<ClassNode> classes) {
        List<ClassNode> neighbours = new ArrayList<>();
        for (ClassNode node : classes) {
            ClassNode host = Objects.requireNonNullElse(find(node.nestHostClass), node);
            addNew(neighbours, host);
            for (List<String> names : Arrays.asList(host.nestMembers, node.permittedSubclasses, instantiatedBy(node))) {
                for (String name : Objects.requireNonNullElse(names, List.<String>of())) {
                    addNew(neighbours, find(name));
                }
            }
        }
        return neighbours;
    }

    private static List<String> instantiatedBy(ClassNode node) {
        List<String> names = new ArrayList<>();
        for (MethodNode method : node.methods) {
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction.getOpcode() == Opcodes.NEW) {
                    names.add(((TypeInsnNode) instruction).desc);
                }
            }
        }
        return names;
    }

    private static void addNew(List<ClassNode> classes, @Nullable ClassNode node) {
        if (node != null && !classes.contains(node)) {
            classes.add(node);
        }
    }

    private Optional<ClassNode> load(String name) {
        try (InputStream bytes = loader.getResourceAsStream(name + ".class")) {
            if (bytes == null) {
                return Optional.empty();
            }
            ClassNode node = new ClassNode();
            new ClassReader(bytes).accept(node, ClassReader.SKIP_FRAMES);
            return Optional.of(node);
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException unreadable) {
            return Optional.empty();
        }
    }
}
