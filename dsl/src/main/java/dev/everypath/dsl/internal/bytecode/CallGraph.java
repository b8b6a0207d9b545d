package dev.everypath.dsl.internal.bytecode;

import dev.everypath.engine.internal.space.Origin;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/** Follows the calls from one of the model's methods, reading each callee once for each set of arguments. */
final class CallGraph {
    private static final int MAX_DEPTH = 40;
    private static final int MAX_BODIES = 5_000;

    private final ClassFiles classes;
    private final String model;
    private final Footprint footprint;
    private final Findings findings;
    private final LibraryCalls library;
    private final Map<List<Object>, Outcome> outcomes = new HashMap<>();
    private final Set<List<Object>> open = new HashSet<>();
    private final Set<Object> callbacksSeen = new HashSet<>();
    private final Set<MethodNode> identitiesSeen = new HashSet<>();
    private @Nullable Origin outermost;

    CallGraph(ClassFiles classes, String model, Footprint footprint, Findings findings) {
        this.classes = classes;
        this.model = model;
        this.footprint = footprint;
        this.findings = findings;
        this.library = new LibraryCalls(classes, footprint, findings);
    }

    Outcome follow(Call call) {
        int before = footprint.stateWrites();
        List<Body> declared = classes.lookUp(call.owner(), call.name(), call.descriptor());
        List<Body> exact = exactTargets(call, declared);
        if (exact.size() == 1) {
            return read(exact.get(0), call);
        }
        Operand result = exact.isEmpty() ? followUnknown(call, declared) : readAll(exact, call);
        boolean writes = footprint.stateWrites() != before;
        return new Outcome(result, writes, writes);
    }

    /** Takes a lambda to run where it is made, since whoever gets it can call it. */
    void followLambda(InvokeDynamicInsnNode lambda, List<Operand> captured, Origin where) {
        Handle target = (Handle) lambda.bsmArgs[1];
        int opcode = switch (target.getTag()) {
            case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
            case Opcodes.H_INVOKESPECIAL, Opcodes.H_NEWINVOKESPECIAL -> Opcodes.INVOKESPECIAL;
            default -> Opcodes.INVOKEVIRTUAL;
        };
        List<Operand> arguments = unknownArguments(opcode != Opcodes.INVOKESTATIC, target.getDesc());
        int first = 0;
        if (target.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
            arguments.set(first++, Operand.of(Source.FRESH));
            instantiates(target.getOwner());
        }
        for (Operand value : captured) {
            arguments.set(first++, value);
            if (value.mayBeState()) {
                footprint.capturesState();
            }
        }
        Call call = new Call(opcode, target.getOwner(), target.getName(), target.getDesc(), arguments, false, where);
        footprint.escapes(follow(call).result(), where);
    }

    /** Takes the methods of an anonymous class to run where it is made, as for a lambda. */
    void followInstantiation(String type) {
        ClassNode node = classes.find(type);
        instantiates(type);
        if (node == null || node.outerClass == null || !callbacksSeen.add(node)) {
            return;
        }
        for (MethodNode method : node.methods) {
            if (!method.name.startsWith("<") && (method.access & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)) == 0) {
                followCallback(new Body(node, method), Source.FRESH);
            }
        }
    }

    /** Calls on a component are taken to run the methods of its declared class, which a subclass could override. */
    private void instantiates(String type) {
        findings.instantiates(type);
        Set<String> components = footprint.places().components();
        if (!components.contains(type)
                && components.stream().anyMatch(component -> classes.isSubtype(type, component))) {
            footprint.writesAnything();
        }
    }

    /** Reads an instance method whose caller is out of sight. */
    void followCallback(Body body, Source receiver) {
        MethodNode method = body.method();
        List<Operand> arguments = unknownArguments(true, method.desc);
        arguments.set(0, Operand.of(receiver));
        followApart(
                body,
                new Call(
                        Opcodes.INVOKESPECIAL,
                        body.owner().name,
                        method.name,
                        method.desc,
                        arguments,
                        false,
                        body.origin()));
    }

    /** Reads a body whose result goes somewhere that is not followed. */
    void followApart(Body body, Call call) {
        footprint.escapes(readAll(List.of(body), call), call.origin());
    }

    static boolean isLambda(InvokeDynamicInsnNode instruction) {
        return instruction.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory");
    }

    /** The bodies among which the one that runs is sure to be; or none. */
    private List<Body> exactTargets(Call call, List<Body> declared) {
        if (!call.hasReceiver() || call.opcode() == Opcodes.INVOKESPECIAL) {
            return ifNothingHidden(call.owner(), declared);
        }
        ClassNode owner = classes.find(call.owner());
        boolean finalClass = owner != null && (owner.access & Opcodes.ACC_FINAL) != 0;
        if (finalClass || (declared.size() == 1 && declared.get(0).has(Opcodes.ACC_PRIVATE | Opcodes.ACC_FINAL))) {
            return ifNothingHidden(call.owner(), declared);
        } else if (call.arguments().get(0).isOnly(Source.Kind.OBJECT) && owner != null) {
            return targetsInComponents(call, declared);
        } else if (!call.arguments().get(0).isOnly(Source.MODEL)) {
            return List.of();
        }
        return targetsIn(model, call, declared);
    }

    /** A record or an enum can implement an interface too, so only a call through a class is sure to reach a component. */
    private List<Body> targetsInComponents(Call call, List<Body> declared) {
        Set<Body> targets = new LinkedHashSet<>();
        for (String component : footprint.places().components()) {
            if (call.opcode() == Opcodes.INVOKEVIRTUAL && classes.isSubtype(component, call.owner())) {
                List<Body> own = targetsIn(component, call, declared);
                if (own.isEmpty()) {
                    return own;
                }
                targets.addAll(own);
            }
        }
        return List.copyOf(targets);
    }

    /** What a call runs on an instance of exactly this class. */
    private List<Body> targetsIn(String type, Call call, List<Body> declared) {
        List<Body> actual = ifNothingHidden(type, classes.lookUp(type, call.name(), call.descriptor()));
        return declared.size() == 1 && actual.size() == 1 && !overrides(actual.get(0), declared.get(0))
                ? List.of()
                : actual;
    }

    /** A default method counts only if no class that was not read can take its place. */
    private List<Body> ifNothingHidden(String type, List<Body> found) {
        boolean defaults = !found.isEmpty() && (found.get(0).owner().access & Opcodes.ACC_INTERFACE) != 0;
        return defaults && !isFullyRead(type) ? List.of() : found;
    }

    private boolean isFullyRead(String type) {
        for (ClassNode node : classes.ancestry(type)) {
            for (String implemented : node.interfaces) {
                if (!Jdk.owns(implemented) && classes.find(implemented) == null) {
                    return false;
                }
            }
        }
        return List.of("java/lang/Object", "java/lang/Enum", "java/lang/Record").contains(classes.firstUnread(type));
    }

    private static boolean overrides(Body actual, Body declared) {
        return declared.has(Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)
                || packageOf(actual).equals(packageOf(declared));
    }

    private static String packageOf(Body body) {
        return body.owner().name.substring(0, body.owner().name.lastIndexOf('/') + 1);
    }

    /** The body that runs may not be among those in sight. They are read all the same, for doubts and assertions. */
    private Operand followUnknown(Call call, List<Body> declared) {
        String inheritedFrom = classes.firstUnread(call.owner());
        boolean virtual = call.opcode() == Opcodes.INVOKEVIRTUAL || call.opcode() == Opcodes.INVOKEINTERFACE;
        Operand result = readAll(declared, call);
        if (virtual && !Jdk.owns(call.owner())) {
            findings.callsVirtually(call);
        }
        if (virtual && (!Jdk.owns(call.owner()) || isCallback(call))) {
            result = result.or(followOverrides(call));
        }
        if (declared.isEmpty() && Jdk.owns(inheritedFrom)) {
            result = result.or(library.apply(call.declaredBy(inheritedFrom)));
        } else {
            footprint.escapes(call.anyArgument(), call.origin());
            result = result.or(Operand.of(Source.UNKNOWN));
        }
        return result.as(call.returnType());
    }

    /** Whether this calls a function that was made before the step, and so was not read where it was made. */
    private static boolean isCallback(Call call) {
        String owner = call.owner();
        return (owner.startsWith("java/util/function/")
                        || List.of("java/lang/Runnable", "java/util/Comparator", "java/util/concurrent/Callable")
                                .contains(owner))
                && !call.arguments().get(0).isOnly(Source.FRESH);
    }

    private Operand followOverrides(Call call) {
        List<ClassNode> near = classes.ancestry(model);
        near.addAll(classes.superclasses(call.owner()));
        Operand result = Operand.PLAIN;
        for (ClassNode node : classes.neighbours(near)) {
            if (classes.isSubtype(node.name, call.owner())) {
                result = result.or(readAll(classes.lookUp(node.name, call.name(), call.descriptor()), call));
            }
            followLambdasIn(node, call);
        }
        return result;
    }

    private void followLambdasIn(ClassNode node, Call call) {
        for (MethodNode method : node.methods) {
            if (!method.name.startsWith("<")) {
                continue;
            }
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof InvokeDynamicInsnNode lambda
                        && isLambda(lambda)
                        && Type.getReturnType(lambda.desc).getInternalName().equals(call.owner())
                        && callbacksSeen.add(lambda)) {
                    followLambda(lambda, List.of(), new Body(node, method).originOf(lambda));
                }
            }
        }
    }

    private Operand readAll(List<Body> bodies, Call call) {
        Operand result = Operand.PLAIN;
        for (Body body : bodies) {
            if (!body.has(Opcodes.ACC_ABSTRACT)) {
                result = result.or(read(body, call).result());
            }
        }
        return result.as(call.returnType());
    }

    private Outcome read(Body body, Call call) {
        List<Object> key = List.of(body.method(), call.arguments());
        Outcome outcome = outcomes.get(key);
        if (outcome == null) {
            outcome = open.contains(key) ? recursion(call) : interpret(body, call, key);
        }
        if (outcome.writes()) {
            footprint.countWrite();
        }
        return outcome;
    }

    /** The open call notes the same writes, so only the result is in question. */
    private Outcome recursion(Call call) {
        return Jdk.isImmutable(call.returnType())
                ? new Outcome(call.anyArgument().as(call.returnType()), true, true)
                : unread(call);
    }

    private Outcome interpret(Body body, Call call, List<Object> key) {
        if (open.isEmpty() && outcomes.size() < MAX_BODIES) {
            outermost = call.origin();
        }
        if (body.has(Opcodes.ACC_ABSTRACT)) {
            return unread(call);
        } else if (body.has(Opcodes.ACC_NATIVE)) {
            findings.doubt("calls native code", call.origin());
            return unread(call);
        } else if (outcomes.size() >= MAX_BODIES) {
            findings.doubt("calls more code than Everypath reads", Objects.requireNonNull(outermost));
            return unread(call);
        } else if (open.size() == MAX_DEPTH) {
            findings.postpone(body, call);
            return unread(call);
        }
        open.add(key);
        try {
            Outcome outcome = new BodyInterpreter(body, call.arguments(), this, classes, footprint, findings).run();
            if (footprint.places().holdsMoreThanNumbers() && identitiesSeen.add(body.method())) {
                IdentityTests.doubt(body, classes, findings);
            }
            outcomes.put(key, outcome);
            return outcome;
        } catch (AnalyzerException unreadable) {
            findings.doubt("calls code that Everypath cannot read", call.origin());
            footprint.writesAnything();
            return unread(call);
        } finally {
            open.remove(key);
        }
    }

    private Outcome unread(Call call) {
        footprint.escapes(call.anyArgument(), call.origin());
        return new Outcome(Operand.unknown(call.returnType()), true, true);
    }

    private static List<Operand> unknownArguments(boolean receiver, String descriptor) {
        List<Operand> arguments = new ArrayList<>();
        if (receiver) {
            arguments.add(Operand.of(Source.UNKNOWN));
        }
        for (Type type : Type.getArgumentTypes(descriptor)) {
            arguments.add(Operand.unknown(type));
        }
        return arguments;
    }
}
