package dev.everypath.dsl.internal.network;

import dev.everypath.dsl.Addressed;
import dev.everypath.dsl.Network;
import dev.everypath.dsl.internal.shape.Composite;
import dev.everypath.dsl.internal.shape.Frozen;
import dev.everypath.dsl.internal.shape.Place;
import dev.everypath.dsl.internal.structure.Instances;
import dev.everypath.dsl.internal.structure.Variable;
import dev.everypath.dsl.internal.value.RecordType;
import dev.everypath.dsl.internal.value.ValueText;
import dev.everypath.engine.internal.space.Parcel;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Finds the networks in a state of a Java model, wherever they are held. */
public final class Networks {
    /** A network, with the object that was thawed from it if there is one. */
    private record Found(
            Place place, Frozen content, @Nullable Object live) {}

    private Networks() {}

    public static boolean existIn(List<Variable> variables, @Nullable Object[] values) {
        return !find(variables, values, null).isEmpty();
    }

    public static List<Parcel> inFlight(List<Variable> variables, @Nullable Object[] values) {
        List<Parcel> parcels = new ArrayList<>();
        for (Found found : find(variables, values, null)) {
            String name = found.place().toString();
            // No part of a network refers to the model around it.
            Network<?> network = (Network<?>) Objects.requireNonNull(Frozen.thaw(found.content(), name));
            for (Addressed message : network.messages()) {
                parcels.add(parcel(name, message));
            }
        }
        return parcels;
    }

    /** Visits, with its name, each network of a model object that has just been made from these values. */
    public static void forEach(
            List<Variable> variables, @Nullable Object[] values, Object model, BiConsumer<String, Network<?>> visitor) {
        for (Found found : find(variables, values, model)) {
            visitor.accept(found.place().toString(), (Network<?>) Objects.requireNonNull(found.live()));
        }
    }

    /** Only equal messages can be mistaken for each other, so each has a queue to itself. */
    static Parcel parcel(String network, Addressed message) {
        return new Parcel(List.of(network, message), network, text(message), node(message.from()), node(message.to()));
    }

    static String node(int number) {
        return "node " + number;
    }

    /** Without the two addresses, which an arrow shows. */
    private static String text(Addressed message) {
        if (!(message instanceof Record)) {
            return ValueText.of(message);
        }
        RecordType type = RecordType.of(message.getClass());
        String name = message.getClass().getSimpleName();
        StringJoiner text = new StringJoiner(", ", name + "[", "]").setEmptyValue(name);
        for (int i = 0; i < type.size(); i++) {
            Object value = type.get(message, i);
            boolean isAddress = (type.name(i).equals("from") && Objects.equals(value, message.from()))
                    || (type.name(i).equals("to") && Objects.equals(value, message.to()));
            if (!isAddress) {
                text.add(type.name(i) + "=" + ValueText.of(value));
            }
        }
        return text.toString();
    }

    private static List<Found> find(List<Variable> variables, @Nullable Object[] values, @Nullable Object model) {
        List<Found> found = new ArrayList<>();
        for (int i = 0; i < values.length; i++) {
            Variable variable = variables.get(i);
            if (variable.shape() instanceof Composite) {
                search(
                        Place.of(variable.name()),
                        values[i],
                        model == null ? null : Instances.get(variable.field(), model),
                        found);
            }
        }
        return found;
    }

    private static void search(Place place, @Nullable Object value, @Nullable Object live, List<Found> found) {
        if (value instanceof Object[] cells) {
            for (int i = 0; i < cells.length; i++) {
                search(place.at(i), cells[i], live instanceof Object[] objects ? objects[i] : null, found);
            }
        } else if (value instanceof Frozen object && object.shape().type().raw() == Network.class) {
            found.add(new Found(place, object, live));
        } else if (value instanceof Frozen object) {
            @Nullable
            Object[] parts =
                    live == null ? new Object[object.length()] : object.shape().read(live, new Object[0]);
            for (int i = 0; i < parts.length; i++) {
                if (object.part(i) instanceof Frozen inner) {
                    search(object.placeOf(i, place), inner, parts[i], found);
                }
            }
        }
    }
}
