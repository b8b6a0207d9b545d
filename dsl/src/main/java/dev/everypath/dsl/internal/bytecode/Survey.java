package dev.everypath.dsl.internal.bytecode;

import dev.everypath.dsl.internal.structure.ModelClass;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Reads the code that an {@link Analysis} cannot tie to a call: the methods of every object that one constructed model
 * holds or makes, and bodies that lay too deep. Write sets already allow for that code; this finds its doubts and its
 * {@code assert} statements.
 */
public final class Survey {
    private static final String LAMBDA = "$$Lambda";

    private final ClassFiles classes;
    private final Findings findings;
    private final Footprint footprint;
    private final CallGraph calls;
    private final boolean analysisReadAll;
    /** Each class with instances, and where those are held. */
    private final Map<String, Set<Source>> receivers = new LinkedHashMap<>();

    private final Set<List<Object>> followed = new HashSet<>();
    private final Set<String> clocks = new LinkedHashSet<>();

    Survey(ModelClass model, Findings findings, boolean analysisReadAll) {
        String type = Type.getInternalName(model.type());
        this.classes = new ClassFiles(model.type().getClassLoader());
        this.findings = findings;
        this.footprint = new Footprint(model, findings);
        this.calls = new CallGraph(classes, type, footprint, findings);
        this.analysisReadAll = analysisReadAll;
    }

    /** Notes an object that the model can reach: through this static field, or else through a constant or an enum. */
    public void holds(Object object, @Nullable String field) {
        Source holder = field == null ? Source.CONSTANT : Source.of(Source.Kind.STATIC, field);
        Class<?> type = object.getClass();
        String name = Type.getInternalName(type);
        if (object instanceof InstantSource && Jdk.owns(name) && !name.endsWith("$FixedClock")) {
            clocks.add("the model holds a clock that runs, a " + type.getName());
        } else if (type.isSynthetic() && name.contains(LAMBDA)) {
            String host = name.substring(0, name.indexOf(LAMBDA));
            String implemented = Type.getInternalName(type.getInterfaces()[0]);
            followLambdas(host, holder, (method, made) -> made.equals(implemented));
        } else {
            addReceiver(name, holder);
        }
    }

    /** Notes a class whose instances the state can hold. */
    public void holdsInstancesOf(Class<?> type) {
        addReceiver(Type.getInternalName(type), Source.REPORTING);
    }

    /** Whether a record's {@code equals} or {@code hashCode} is not the one that the compiler writes. */
    public boolean hasOwnEquality(Class<?> record) {
        return Arrays.stream(record.getDeclaredMethods())
                .filter(method -> List.of("equals(Ljava/lang/Object;)Z", "hashCode()I")
                        .contains(method.getName() + Type.getMethodDescriptor(method)))
                .anyMatch(method -> !Modifier.isFinal(method.getModifiers())
                        || classes
                                .lookUp(
                                        Type.getInternalName(record),
                                        method.getName(),
                                        Type.getMethodDescriptor(method))
                                .stream()
                                .anyMatch(body -> !isImplicit(body)));
    }

    private static boolean isImplicit(Body body) {
        return Arrays.stream(body.method().instructions.toArray())
                .anyMatch(instruction -> instruction instanceof InvokeDynamicInsnNode dynamic
                        && dynamic.bsm.getOwner().equals("java/lang/runtime/ObjectMethods"));
    }

    /** Notes that a static field holds a function of the JDK's, which may wrap any that its class makes at the start. */
    public void holdsWrappedFunction(String field) {
        String owner = field.substring(0, field.lastIndexOf('.'));
        followLambdas(owner, Source.of(Source.Kind.STATIC, field), (method, made) -> method.equals("<clinit>"));
    }

    public void holdsOpaque(String field, Class<?> type) {
        findings.cannotSeeInto(field, type.getName());
    }

    public void holdsImmutable(String field) {
        findings.cannotChange(field);
    }

    /** Reads until nothing new turns up. */
    public void read() {
        boolean more = true;
        while (more) {
            int before = followed.size();
            List<Findings.Postponed> postponed = findings.takePostponed();
            postponed.forEach(deep -> calls.followApart(deep.body(), deep.call()));
            findings.instantiated().forEach(type -> addReceiver(type, Source.UNKNOWN));
            receivers.forEach(this::followMethods);
            more = !postponed.isEmpty() || followed.size() > before;
        }
        footprint.finish(false);
    }

    /** As {@link Analysis#statics}, for all that has been read so far. */
    public Set<String> statics() {
        return findings.statics();
    }

    /** As {@link Analysis#doubts}, for all that has been read so far. */
    public List<String> doubts() {
        return Stream.concat(findings.doubts().stream(), clocks.stream()).toList();
    }

    /** Whether a write to this static field, or to what it holds, was found. */
    public boolean isChanged(Field field) {
        return findings.isChanged(Analysis.nameOf(field));
    }

    /** Those of the {@link #statics} that decide something, and to which no write was found. */
    public List<String> trustedStatics() {
        return findings.trusted();
    }

    /** Whether every class file that was needed could be read. */
    public boolean hasReadAll() {
        return analysisReadAll && !classes.missedAny();
    }

    private void addReceiver(String type, Source holder) {
        if (classes.find(type) != null) {
            receivers.computeIfAbsent(type, unused -> new LinkedHashSet<>()).add(holder);
        }
    }

    private void followMethods(String type, Set<Source> holders) {
        List<Body> bodies = new ArrayList<>();
        for (Call call : findings.virtualCalls()) {
            if (classes.isSubtype(type, call.owner())) {
                bodies.addAll(classes.lookUp(type, call.name(), call.descriptor()));
            }
        }
        Set<String> callbacks = classes.callbackNames(type);
        for (ClassNode node : classes.ancestry(type)) {
            for (MethodNode method : node.methods) {
                Body body = new Body(node, method);
                if (callbacks.contains(method.name) && !body.has(Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)) {
                    bodies.add(body);
                }
            }
            // Reading equals and hashCode would doubt every key that has an enum in it, but they too may assert.
            findings.mentions(node.name + ".$assertionsDisabled");
        }
        for (Body body : bodies) {
            for (Source holder : holders) {
                if (followed.add(List.of(body.method(), holder))) {
                    calls.followCallback(body, holder);
                }
            }
        }
    }

    /** A lambda's class does not say which one it is, so this reads each that passes a test of where and what it is. */
    private void followLambdas(String host, Source holder, BiPredicate<String, String> candidate) {
        ClassNode node = classes.find(host);
        if (node == null) {
            return;
        }
        for (MethodNode method : node.methods) {
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof InvokeDynamicInsnNode lambda
                        && CallGraph.isLambda(lambda)
                        && candidate.test(
                                method.name, Type.getReturnType(lambda.desc).getInternalName())) {
                    List<Operand> captured = Arrays.stream(Type.getArgumentTypes(lambda.desc))
                            .map(Operand.of(holder)::as)
                            .toList();
                    calls.followLambda(lambda, captured, new Body(node, method).originOf(lambda));
                }
            }
        }
    }
}
