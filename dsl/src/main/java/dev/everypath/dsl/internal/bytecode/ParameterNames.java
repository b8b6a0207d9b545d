package dev.everypath.dsl.internal.bytecode;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.LocalVariableNode;

/** The names of parameters, which a class file has only if it was compiled with {@code -parameters} or {@code -g}. */
public final class ParameterNames {
    private final ClassFiles classes;

    public ParameterNames(ClassLoader loader) {
        classes = new ClassFiles(loader);
    }

    /** Whether these are what a compiler calls the parameters of a method whose class file has no names. */
    public static boolean areMadeUp(List<String> names) {
        return IntStream.range(0, names.size()).allMatch(i -> names.get(i).equals("arg" + i));
    }

    /** Empty if the class file does not tell. */
    public Optional<List<String>> of(Method method) {
        Parameter[] parameters = method.getParameters();
        if (parameters.length == 0 || parameters[0].isNamePresent()) {
            return Optional.of(Stream.of(parameters).map(Parameter::getName).toList());
        }
        List<LocalVariableNode> locals = classes
                .lookUp(
                        Type.getInternalName(method.getDeclaringClass()),
                        method.getName(),
                        Type.getMethodDescriptor(method))
                .stream()
                .map(body -> body.method().localVariables)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(List.of());
        List<String> names = new ArrayList<>();
        int slot = Modifier.isStatic(method.getModifiers()) ? 0 : 1;
        for (Type type : Type.getArgumentTypes(method)) {
            for (LocalVariableNode local : locals) {
                if (local.index == slot) {
                    names.add(local.name);
                }
            }
            slot += type.getSize();
        }
        return names.size() == parameters.length ? Optional.of(names) : Optional.empty();
    }
}
