package dev.everypath.dsl.internal.bytecode;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** What is known about library methods, whose code is not read. A method that is in no list here may do anything. */
final class Jdk {
    private static final List<String> OUTPUTS =
            words("java/io/Print java/util/logging/ java/lang/System$Logger org/slf4j/ org/apache/logging/");
    private static final List<String> PACKAGES =
            words("[ java/ javax/ jdk/ sun/ org/junit/ org/assertj/ dev/everypath/dsl/internal/crash/"
                    + " dev/everypath/dsl/internal/value/Immutables");
    private static final List<String> IMMUTABLE = words(
            "java/lang/String java/lang/Boolean java/lang/Character java/lang/Byte java/lang/Short java/lang/Integer"
                    + " java/lang/Long java/lang/Float java/lang/Double java/lang/Enum java/math/BigInteger"
                    + " java/math/BigDecimal");
    private static final List<String> READERS = words(
            "get getOrDefault getKey getValue getFirst getLast size isEmpty isPresent contains containsAll containsKey"
                    + " containsValue indexOf lastIndexOf iterator hasNext keySet values entrySet stream equals hashCode"
                    + " toString ordinal name compareTo intValue longValue length charAt");
    private static final List<String> NAVIGATORS = words(
            "get getOrDefault getKey getValue getFirst getLast peek peekFirst peekLast element size isEmpty contains containsAll containsKey"
                    + " iterator hasNext next keySet values entrySet");
    private static final List<String> ARRAY_READER_OWNERS =
            words("java/util/Arrays java/util/List java/util/Set java/util/stream/Stream java/util/stream/IntStream"
                    + " java/util/stream/LongStream java/util/stream/DoubleStream");
    private static final List<String> ARRAY_READERS =
            words("of stream equals compare mismatch binarySearch toString hashCode copyOf copyOfRange deepEquals"
                    + " deepToString deepHashCode");
    private static final List<String> COPIERS = words("clone copyOf copyOfRange complementOf toArray toList collect");
    private static final List<String> MUTATORS =
            words("add put remove set clear offer poll push pop take drain increment decrement getAnd compareAnd update"
                    + " accumulate lazySet compute merge append insert delete replace retain sort reverse flip");
    private static final List<String> UTILITY_MUTATORS =
            words("fill sort parallelSort setAll parallelSetAll reverse rotate swap shuffle addAll copy replaceAll");

    private static final List<String> CLOCK_READERS = words("system tick now dateNow");
    private static final List<String> THREAD_POOLS =
            words("java/util/concurrent/Executors java/util/concurrent/ForkJoin java/util/concurrent/ThreadPoolExecutor"
                    + " java/util/concurrent/ScheduledThreadPoolExecutor java/lang/Thread$Builder");

    private Jdk() {}

    static boolean owns(String type) {
        return startsWithAny(type, PACKAGES) || startsWithAny(type, OUTPUTS);
    }

    static boolean isImmutable(Type type) {
        return type.getSort() < Type.ARRAY || IMMUTABLE.contains(type.getInternalName());
    }

    static boolean prints(Call call) {
        return startsWithAny(call.owner(), OUTPUTS);
    }

    /** Whether the call changes none of its arguments, although it may hand out what they hold. */
    static boolean onlyReads(Call call) {
        return readsArrays(call)
                || (call.hasReceiver()
                        && READERS.contains(call.name())
                        && !call.owner().startsWith("java/util/function/"))
                || (call.owner().equals("java/util/Iterator") && call.name().equals("next"));
    }

    /** Whether the call only looks into a collection, and returns a number, a part of it or a view of it. */
    static boolean navigates(Call call) {
        return call.hasReceiver()
                && NAVIGATORS.contains(call.name())
                && call.owner().lastIndexOf('/') == "java/util".length()
                && call.owner().startsWith("java/util/");
    }

    /** Whether the call reads the cells of its array arguments, and gives nobody a way to write them. */
    static boolean readsArrays(Call call) {
        return call.owner().startsWith("[")
                ? call.name().equals("clone")
                : !call.hasReceiver()
                        && ARRAY_READER_OWNERS.contains(call.owner())
                        && ARRAY_READERS.contains(call.name());
    }

    static boolean returnsCopy(Call call) {
        return COPIERS.contains(call.name());
    }

    /** The position of the argument that the call is known to change, or -1. */
    static int changedArgument(Call call) {
        String owner = call.owner();
        if (isArrayCopy(call)) {
            return 2;
        } else if (owner.equals("java/util/Arrays") || owner.equals("java/util/Collections")) {
            return UTILITY_MUTATORS.contains(call.name()) ? 0 : -1;
        } else if (!call.hasReceiver() || IMMUTABLE.contains(owner) || owner.startsWith("java/util/stream/")) {
            return -1;
        }
        return owner.contains("Random") || startsWithAny(call.name(), MUTATORS) ? 0 : -1;
    }

    static boolean isArrayCopy(Call call) {
        return call.owner().equals("java/lang/System") && call.name().equals("arraycopy");
    }

    /** Why the call may give another answer next time, as the words that follow "the model"; or null. */
    static @Nullable String unrepeatable(Call call) {
        String owner = call.owner();
        boolean noArguments = call.descriptor().startsWith("()");
        if (owner.startsWith("java/time/")) {
            return readsClock(call) ? "reads the clock" : null;
        } else if (startsWithAny(owner, THREAD_POOLS)
                || call.name().equals("parallel")
                || call.name().equals("parallelStream")) {
            return "starts a thread";
        }
        return switch (owner.substring(owner.lastIndexOf('/') + 1) + "." + call.name()) {
            case "System.nanoTime", "System.currentTimeMillis", "Calendar.getInstance" -> "reads the clock";
            case "Date.<init>", "GregorianCalendar.<init>" -> noArguments ? "reads the clock" : null;
            case "Math.random",
                    "StrictMath.random",
                    "UUID.randomUUID",
                    "ThreadLocalRandom.current",
                    "SecureRandom.<init>",
                    "SecureRandom.getInstance",
                    "SecureRandom.getInstanceStrong",
                    "RandomGenerator.getDefault",
                    "RandomGenerator.of" -> "uses a random source";
            case "Random.<init>", "SplittableRandom.<init>", "RandomGeneratorFactory.create" ->
                noArguments ? "uses a random source" : null;
            case "Collections.shuffle" -> call.arguments().size() == 1 ? "uses a random source" : null;
            case "System.identityHashCode", "Object.hashCode", "Enum.hashCode" -> "uses an identity hash code";
            case "Thread.start",
                    "Thread.startVirtualThread",
                    "CompletableFuture.runAsync",
                    "CompletableFuture.supplyAsync",
                    "ExecutorService.submit" -> "starts a thread";
            case "Method.invoke",
                    "Constructor.newInstance",
                    "MethodHandle.invoke",
                    "MethodHandle.invokeExact",
                    "MethodHandle.invokeWithArguments" -> "calls a method by reflection";
            default -> null;
        };
    }

    /** A method of {@code java.time} that is given a clock is as repeatable as that is. */
    private static boolean readsClock(Call call) {
        boolean isGivenClock = call.descriptor().startsWith("(Ljava/time/Clock;");
        return !isGivenClock && startsWithAny(call.name(), CLOCK_READERS);
    }

    private static boolean startsWithAny(String text, List<String> prefixes) {
        for (String prefix : prefixes) {
            if (text.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }

    private static List<String> words(String text) {
        return List.of(text.split(" "));
    }
}
