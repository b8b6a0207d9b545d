package dev.everypath.mcp.internal.assess;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Digests the code of a model's method with the user's methods and constants that it uses. Comments and lines play no part. */
final class MethodDigests {
    private final Class<?> model;
    private final Set<String> ancestry = new HashSet<>();
    private final Map<String, Optional<ClassNode>> classes = new HashMap<>();

    MethodDigests(Class<?> model) {
        this.model = model;
        for (Class<?> type = model; type != null; type = type.getSuperclass()) {
            ancestry.add(Type.getInternalName(type));
        }
    }

    String of(Method method) {
        List<List<AbstractInsnNode>> found = new ArrayList<>();
        StringBuilder code = new StringBuilder(
                call(Type.getInternalName(model), method.getName(), Type.getMethodDescriptor(method), found));
        for (int i = 0; i < found.size(); i++) {
            List<AbstractInsnNode> body = found.get(i);
            for (AbstractInsnNode instruction : body) {
                code.append('\n').append(instruction.getOpcode()).append(operands(instruction, body, found));
            }
        }
        return Meaning.digest(code.toString());
    }

    private String operands(
            AbstractInsnNode instruction, List<AbstractInsnNode> body, List<List<AbstractInsnNode>> found) {
        if (instruction instanceof MethodInsnNode call) {
            return call(call.owner, call.name, call.desc, found);
        } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
            return Stream.of(dynamic.bsmArgs)
                    .map(argument -> argument instanceof Handle code
                            ? call(code.getOwner(), code.getName(), code.getDesc(), found)
                            : argument.toString())
                    .collect(Collectors.joining(" "));
        } else if (instruction instanceof FieldInsnNode field) {
            return " " + field.name
                    + settings(field.owner, field.name).stream()
                            .map(code -> number(code, found))
                            .toList();
        } else if (instruction instanceof JumpInsnNode jump) {
            return " " + body.indexOf(jump.label);
        } else if (instruction instanceof VarInsnNode local) {
            return " " + local.var;
        } else if (instruction instanceof IincInsnNode increment) {
            return " " + increment.var + " " + increment.incr;
        } else if (instruction instanceof IntInsnNode number) {
            return " " + number.operand;
        } else if (instruction instanceof LdcInsnNode constant) {
            return " " + constant.cst;
        } else if (instruction instanceof TableSwitchInsnNode table) {
            return " " + table.min + table.labels.stream().map(body::indexOf).toList();
        } else if (instruction instanceof LookupSwitchInsnNode lookup) {
            return " " + lookup.keys + lookup.labels.stream().map(body::indexOf).toList();
        }
        return instruction instanceof TypeInsnNode type ? " " + type.desc : "";
    }

    /** The user's own are known by the order in which they are met, as the names of lambdas shift. */
    private String call(String owner, String name, String descriptor, List<List<AbstractInsnNode>> found) {
        List<String> targets = new ArrayList<>();
        // A call within the model may run an override.
        for (String start : ancestry.contains(owner) ? List.of(Type.getInternalName(model), owner) : List.of(owner)) {
            body(start, name, descriptor)
                    .ifPresent(body -> targets.add(number(List.of(body.instructions.toArray()), found)));
        }
        return targets.isEmpty() ? " " + owner + "." + name + descriptor : " " + targets;
    }

    private static String number(List<AbstractInsnNode> code, List<List<AbstractInsnNode>> found) {
        if (!found.contains(code)) {
            found.add(code);
        }
        return "#" + found.indexOf(code);
    }

    /** The code that gives a constant its value, as a limit can be raised there too. A field of the state has none. */
    private List<List<AbstractInsnNode>> settings(@Nullable String owner, String name) {
        ClassNode type = userClass(owner).orElse(null);
        if (type == null) {
            return List.of();
        }
        return type.fields.stream()
                .filter(field -> field.name.equals(name))
                .findFirst()
                .map(field -> isConstant(field) ? stores(type, name) : List.<List<AbstractInsnNode>>of())
                .orElseGet(() -> settings(type.superName, name));
    }

    private static boolean isConstant(FieldNode field) {
        boolean isPlain = field.desc.length() == 1 || field.desc.equals("Ljava/lang/String;");
        return (field.access & (Opcodes.ACC_ENUM | Opcodes.ACC_SYNTHETIC)) == 0
                && ((field.access & Opcodes.ACC_STATIC) != 0 || ((field.access & Opcodes.ACC_FINAL) != 0 && isPlain));
    }

    /** For each store into the field by an initializer, the code since the store or the call of {@code super} before it. */
    private static List<List<AbstractInsnNode>> stores(ClassNode type, String name) {
        List<List<AbstractInsnNode>> stores = new ArrayList<>();
        for (MethodNode method :
                type.methods.stream().filter(one -> one.name.startsWith("<")).toList()) {
            List<AbstractInsnNode> code = new ArrayList<>();
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof FieldInsnNode field
                        && (field.getOpcode() == Opcodes.PUTFIELD || field.getOpcode() == Opcodes.PUTSTATIC)) {
                    if (field.name.equals(name)) {
                        stores.add(code);
                    }
                    code = new ArrayList<>();
                } else if (instruction instanceof MethodInsnNode call
                        && call.name.equals("<init>")
                        && call.owner.equals(type.superName)) {
                    code.clear();
                } else {
                    code.add(instruction);
                }
            }
        }
        return stores;
    }

    private Optional<ClassNode> userClass(@Nullable String name) {
        return name == null || name.startsWith("java/") || name.startsWith("dev/everypath/dsl/")
                ? Optional.empty()
                : classes.computeIfAbsent(name, this::read);
    }

    private Optional<MethodNode> body(@Nullable String owner, String name, String descriptor) {
        return userClass(owner)
                .flatMap(type -> type.methods.stream()
                        .filter(method -> method.name.equals(name) && method.desc.equals(descriptor))
                        .findFirst()
                        .or(() -> body(type.superName, name, descriptor)));
    }

    private Optional<ClassNode> read(String name) {
        try (InputStream bytes = model.getResourceAsStream("/" + name + ".class")) {
            if (bytes == null) {
                return Optional.empty();
            }
            ClassNode type = new ClassNode();
            new ClassReader(bytes).accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
            return Optional.of(type);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
