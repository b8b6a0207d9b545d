package dev.everypath.dsl.internal.symmetry;

import dev.everypath.dsl.Addressed;
import dev.everypath.dsl.Crashes;
import dev.everypath.dsl.History;
import dev.everypath.dsl.Network;
import dev.everypath.dsl.Timers;
import dev.everypath.dsl.internal.network.Links;
import dev.everypath.dsl.internal.value.JavaType;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Where the library's own components keep the numbers of nodes and clients. */
final class ProtocolParts {
    private static final JavaType NUMBER = JavaType.of(int.class);

    private ProtocolParts() {}

    /** Empty for any other type. The reader uses up the names of a {@code @Symmetric}, so the order of calls matters. */
    static Optional<Marks> marks(JavaType type, Function<JavaType, Marks> reader) {
        if (type.raw() == Crashes.class) {
            return collection("down", reader.apply(NUMBER));
        } else if (type.raw() == Network.class) {
            return collection("cutOff", reader.apply(NUMBER));
        } else if (type.raw() == Timers.class) {
            return collection("ticksLeft", reader.apply(type.argument(0)));
        } else if (type.raw() == History.class) {
            Marks calls = Marks.ofElements(Marks.ofMembers(Map.of(
                    "client", reader.apply(NUMBER),
                    "operation", reader.apply(type.argument(0)),
                    "result", reader.apply(type.argument(1)))));
            return Optional.of(Marks.ofMembers(Map.of("completed", calls, "pending", calls)));
        }
        return Optional.empty();
    }

    /** Whether this is the list in which the order of messages matters only within a link. */
    static boolean isQueueOfNetwork(Field field) {
        return field.getDeclaringClass() == Network.class && field.getName().equals("queued");
    }

    /** The messages of each link of such a list. */
    static List<@Nullable Object[]> links(@Nullable Object[] queued) {
        List<@Nullable Object[]> links = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= queued.length; end++) {
            if (end == queued.length || Links.compare(message(queued[start]), message(queued[end])) != 0) {
                links.add(Arrays.copyOfRange(queued, start, end));
                start = end;
            }
        }
        return links;
    }

    /** The list that has these links, each an array of messages. */
    static Object[] queue(@Nullable Object[] links) {
        return Arrays.stream(links)
                .flatMap(link -> Arrays.stream((Object[]) Objects.requireNonNull(link)))
                .map(ProtocolParts::message)
                .sorted(Links::compare)
                .toArray();
    }

    private static Addressed message(@Nullable Object message) {
        return (Addressed) Objects.requireNonNull(message);
    }

    private static Optional<Marks> collection(String field, Marks elements) {
        return Optional.of(Marks.ofMembers(Map.of(field, Marks.ofElements(elements))));
    }
}
