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
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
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

/** Digests the code of a model's method with that of the user's methods that it calls. Comments and lines play no part. */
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
        List<MethodNode> found = new ArrayList<>();
        StringBuilder code = new StringBuilder(
                call(Type.getInternalName(model), method.getName(), Type.getMethodDescriptor(method), found));
        for (int i = 0; i < found.size(); i++) {
            MethodNode body = found.get(i);
            for (AbstractInsnNode instruction : body.instructions) {
                code.append('\n').append(instruction.getOpcode()).append(operands(instruction, body, found));
            }
        }
        return Meaning.digest(code.toString());
    }

    private String operands(AbstractInsnNode instruction, MethodNode body, List<MethodNode> found) {
        if (instruction instanceof MethodInsnNode call) {
            return call(call.owner, call.name, call.desc, found);
        } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
            return Stream.of(dynamic.bsmArgs)
                    .map(argument -> argument instanceof Handle code
                            ? call(code.getOwner(), code.getName(), code.getDesc(), found)
                            : argument.toString())
                    .collect(Collectors.joining(" "));
        } else if (instruction instanceof FieldInsnNode field) {
            return " " + field.name;
        } else if (instruction instanceof JumpInsnNode jump) {
            return " " + body.instructions.indexOf(jump.label);
        } else if (instruction instanceof VarInsnNode local) {
            return " " + local.var;
        } else if (instruction instanceof IincInsnNode increment) {
            return " " + increment.var + " " + increment.incr;
        } else if (instruction instanceof IntInsnNode number) {
            return " " + number.operand;
        } else if (instruction instanceof LdcInsnNode constant) {
            return " " + constant.cst;
        } else if (instruction instanceof TableSwitchInsnNode table) {
            return " " + table.min
                    + table.labels.stream().map(body.instructions::indexOf).toList();
        } else if (instruction instanceof LookupSwitchInsnNode lookup) {
            return " " + lookup.keys
                    + lookup.labels.stream().map(body.instructions::indexOf).toList();
        }
        return instruction instanceof TypeInsnNode type ? " " + type.desc : "";
    }

    /** The user's own are known by the order in which they are met, as the names of lambdas shift. */
    private String call(String owner, String name, String descriptor, List<MethodNode> found) {
        List<String> targets = new ArrayList<>();
        // A call within the model may run an override.
        for (String start : ancestry.contains(owner) ? List.of(Type.getInternalName(model), owner) : List.of(owner)) {
            body(start, name, descriptor).ifPresent(body -> {
                if (!found.contains(body)) {
                    found.add(body);
                }
                targets.add("#" + found.indexOf(body));
            });
        }
        return targets.isEmpty() ? " " + owner + "." + name + descriptor : " " + targets;
    }

    private Optional<MethodNode> body(@Nullable String owner, String name, String descriptor) {
        if (owner == null || owner.startsWith("java/") || owner.startsWith("dev/everypath/dsl/")) {
            return Optional.empty();
        }
        return classes.computeIfAbsent(owner, this::read)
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
