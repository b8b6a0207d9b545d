package dev.everypath.processor.internal.read;

import javax.lang.model.element.TypeElement;

/** What to tell a user whose state has a type of the JDK's that cannot be state. */
final class JdkAdvice {
    private JdkAdvice() {}

    /** {@code written} is the type with its arguments. */
    static String of(TypeElement type, String written) {
        String name = type.getSimpleName().toString();
        return switch (name) {
            case "ArrayList", "LinkedList", "Vector", "CopyOnWriteArrayList" -> declareAs(written, "List");
            case "ArrayDeque", "Stack" -> declareAs(written, "Deque");
            case "HashSet" -> declareAs(written, "Set");
            case "HashMap", "ConcurrentHashMap", "ConcurrentMap" -> declareAs(written, "Map");
            case "TreeSet", "SortedSet", "NavigableSet" -> declareAs(written, "Set") + ", which it keeps sorted";
            case "TreeMap", "SortedMap", "NavigableMap" -> declareAs(written, "Map") + ", which it keeps sorted";
            case "LinkedHashSet", "LinkedHashMap" ->
                written + " remembers the order of insertion; use a List if that matters, and else a Set or a Map";
            case "PriorityQueue" -> written + " has an order of its own; use a Multiset, and take its least element";
            case "Collection", "Iterable" ->
                written + " does not say whether order and repeats count; declare a List, a Set, a Deque or a Multiset";
            case "Object", "Record", "Enum", "Number", "Comparable", "Serializable", "CharSequence" ->
                written + " could be anything; use a record, or a sealed interface of records";
            case "OptionalInt", "OptionalLong", "OptionalDouble" ->
                name + " is not supported; use an Optional, or a box that may be null";
            default ->
                "Everypath cannot look into the JDK's " + name
                        + "; use a primitive, a String, a record, a List, a Set, a Map or a class of your own";
        };
    }

    private static String declareAs(String written, String declared) {
        return "Everypath stores a collection by its contents and puts one of its own in the field, so " + written
                + " must be declared as a " + declared;
    }
}
