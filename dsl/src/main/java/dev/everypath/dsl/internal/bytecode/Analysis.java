package dev.everypath.dsl.internal.bytecode;

import dev.everypath.dsl.From;
import dev.everypath.dsl.StepInvariant;
import dev.everypath.dsl.internal.structure.ModelClass;
import dev.everypath.dsl.internal.structure.ModelMethod;
import dev.everypath.engine.internal.space.Origin;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** What the bytecode says about one model class. It holds for instances of exactly that class. */
public final class Analysis {
    private final Findings findings = new Findings();
    private final Map<String, Facts> methods = new HashMap<>();
    private final ModelClass model;
    private final boolean readable;
    private final boolean allRead;

    private record Facts(Footprint footprint, Effects effects, Origin origin) {}

    public Analysis(ModelClass model) {
        ClassFiles classes = new ClassFiles(model.type().getClassLoader());
        this.model = model;
        readable = classes.find(Type.getInternalName(model.type())) != null;
        for (ModelMethod method : model.methods()) {
            methods.put(method.name(), analyse(method.declaration(), classes));
        }
        allRead = !classes.missedAny();
    }

    /** Whether the model's own class file could be read. If not, every method may write anything. */
    public boolean isReadable() {
        return readable;
    }

    public Effects effects(String method) {
        return facts(method).effects();
    }

    public Written written(String method, String field) {
        return facts(method).footprint().written(field);
    }

    /** Where the code that runs for this method begins. */
    public Origin origin(String method) {
        return facts(method).origin();
    }

    /** Reasons to think that the model does not do the same twice. */
    public List<String> doubts() {
        return findings.doubts();
    }

    /** The static fields that the model's code reads, each as {@code internal/ClassName.field}. */
    public Set<String> statics() {
        return findings.statics();
    }

    /** Starts to read what this has left out, for one constructed model. */
    public Survey survey() {
        return new Survey(model, findings.copy(), allRead);
    }

    private Facts facts(String method) {
        return Objects.requireNonNull(methods.get(method), method);
    }

    private Facts analyse(Method method, ClassFiles classes) {
        String type = Type.getInternalName(model.type());
        String descriptor = Type.getMethodDescriptor(method);
        Origin origin = originOf(model.type(), method, classes);
        boolean isStatic = Modifier.isStatic(method.getModifiers());
        int opcode = isStatic ? Opcodes.INVOKESTATIC : Opcodes.INVOKEVIRTUAL;
        Call call = new Call(opcode, type, method.getName(), descriptor, arguments(method, isStatic), false, origin);

        noteStaticDomains(method, origin);
        Footprint footprint = new Footprint(model, findings);
        Outcome outcome = new CallGraph(classes, type, footprint, findings).follow(call);
        footprint.uses(outcome.result(), origin);
        return new Facts(footprint, footprint.finish(outcome.writesBeforeFalse()), origin);
    }

    /** No code reads a static field that {@code @From} names, but the model depends on it. */
    private void noteStaticDomains(Method method, Origin origin) {
        for (Parameter parameter : method.getParameters()) {
            Optional.ofNullable(parameter.getAnnotation(From.class))
                    .flatMap(from -> model.field(from.value()))
                    .filter(field -> Modifier.isStatic(field.getModifiers()))
                    .map(Analysis::nameOf)
                    .ifPresent(name -> {
                        findings.mentions(name);
                        findings.dependsOn(name, origin);
                    });
        }
    }

    static String nameOf(Field field) {
        return Type.getInternalName(field.getDeclaringClass()) + "." + field.getName();
    }

    private static List<Operand> arguments(Method method, boolean isStatic) {
        List<Operand> arguments = new ArrayList<>();
        if (!isStatic) {
            arguments.add(Operand.of(Source.MODEL));
        }
        if (method.isAnnotationPresent(StepInvariant.class)) {
            return List.of(Operand.of(Source.MODEL), Operand.of(Source.MODEL));
        }
        int ints = 0;
        for (Class<?> type : method.getParameterTypes()) {
            // Any other parameter is immutable, or an array that was made for this call.
            arguments.add(
                    type == int.class
                            ? Operand.index(Written.parameter(ints++))
                            : Operand.of(Source.FRESH).as(Type.getType(type)));
        }
        return arguments;
    }

    private static Origin originOf(Class<?> model, Method method, ClassFiles classes) {
        List<Body> bodies =
                classes.lookUp(Type.getInternalName(model), method.getName(), Type.getMethodDescriptor(method));
        if (!bodies.isEmpty()) {
            return bodies.get(0).origin();
        }
        Class<?> owner = method.getDeclaringClass();
        return new Origin(owner.getNestHost().getSimpleName() + ".java", 0, owner.getName() + "." + method.getName());
    }
}
