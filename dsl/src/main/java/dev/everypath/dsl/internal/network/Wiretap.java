package dev.everypath.dsl.internal.network;

import dev.everypath.dsl.Addressed;
import dev.everypath.dsl.Multiset;
import dev.everypath.dsl.Network;
import dev.everypath.dsl.internal.structure.Instances;
import dev.everypath.engine.internal.space.Parcel;
import dev.everypath.engine.internal.space.Traffic;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Hears what one action does with its networks. Every field of a {@link Network} is state, and a search runs its code,
 * so it has no listener. Instead the collections of a throwaway copy are replaced by ones that report, and the stack
 * says which of the network's methods is at work.
 */
public final class Wiretap {
    private static final Set<String> OPERATIONS = Set.of("send", "receive", "lose", "duplicate");
    private static final String UNSEEN = "(across the partition)";

    private final List<Traffic> heard = new ArrayList<>();

    public List<Traffic> heard() {
        return heard;
    }

    /** The network must not become part of a state afterwards. */
    public void attach(String name, Network<?> network) {
        tapMessages(
                name,
                Objects.requireNonNull(Instances.get(field(Network.class, "inFlight"), network)),
                field(Multiset.class, "elements"));
        tapMessages(name, network, field(Network.class, "queued"));
        Field cutOff = field(Network.class, "cutOff");
        Instances.set(cutOff, network, new Side(name, contents(cutOff, network)));
    }

    private void tapMessages(String name, Object holder, Field field) {
        Instances.set(field, holder, new Messages(name, contents(field, holder)));
    }

    private static Collection<?> contents(Field field, Object holder) {
        return (Collection<?>) Objects.requireNonNull(Instances.get(field, holder));
    }

    private static Field field(Class<?> owner, String name) {
        try {
            Field field = owner.getDeclaredField(name);
            field.setAccessible(true);
            return field;
        } catch (NoSuchFieldException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String operation() {
        return StackWalker.getInstance()
                .walk(frames -> frames.filter(frame -> frame.getClassName().equals(Network.class.getName()))
                        .map(StackWalker.StackFrame::getMethodName)
                        .filter(OPERATIONS::contains)
                        .findFirst()
                        .orElse(""));
    }

    private final class Messages extends ArrayList<Object> {
        private final String network;

        Messages(String network, Collection<?> messages) {
            super(messages);
            this.network = network;
        }

        @Override
        public boolean add(Object message) {
            add(size(), message);
            return true;
        }

        /** While a message is taken out, the next of its link only moves up. */
        @Override
        public void add(int index, Object message) {
            super.add(index, message);
            String operation = operation();
            Parcel parcel = Networks.parcel(network, (Addressed) message);
            if (operation.equals("send")) {
                heard.add(new Traffic(Traffic.Kind.SENT, parcel, Integer.MAX_VALUE, parcel.from()));
            } else if (operation.equals("duplicate")) {
                heard.add(new Traffic(Traffic.Kind.DUPLICATED, parcel, 0, null));
            }
        }

        @Override
        public boolean remove(@Nullable Object message) {
            Parcel parcel = Networks.parcel(network, (Addressed) Objects.requireNonNull(message));
            heard.add(
                    operation().equals("lose")
                            ? new Traffic(Traffic.Kind.LOST, parcel, 0, null)
                            : new Traffic(Traffic.Kind.RECEIVED, parcel, 0, parcel.to()));
            return super.remove(message);
        }
    }

    /** A send asks about its sender and then its receiver. If they are apart, no collection sees the message itself. */
    private final class Side extends HashSet<Object> {
        private final String network;
        private @Nullable Integer sender;

        Side(String network, Collection<?> nodes) {
            super(nodes);
            this.network = network;
        }

        @Override
        public boolean contains(@Nullable Object node) {
            if (node instanceof Integer number && operation().equals("send")) {
                Integer from = sender;
                sender = from == null ? number : null;
                if (from != null && super.contains(from) != super.contains(number)) {
                    Parcel parcel = new Parcel(UNSEEN, network, UNSEEN, Networks.node(from), Networks.node(number));
                    heard.add(new Traffic(Traffic.Kind.SENT, parcel, 0, parcel.from()));
                    heard.add(new Traffic(Traffic.Kind.LOST, parcel, 0, null));
                }
            }
            return super.contains(node);
        }
    }
}
