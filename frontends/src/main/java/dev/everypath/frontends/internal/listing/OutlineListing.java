package dev.everypath.frontends.internal.listing;

import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.ModelOutline;
import dev.everypath.engine.internal.space.ModelOutline.Operation;
import dev.everypath.engine.internal.space.ModelOutline.Slot;
import dev.everypath.frontends.internal.report.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** The outline of a model that has no IR, as text and as JSON. */
final class OutlineListing {
    private static final int WIDEST_COLUMN = 70;

    private OutlineListing() {}

    static List<String> lines(ModelOutline outline) {
        List<List<String>> variables = outline.variables().stream()
                .map(slot -> List.of(slot.name(), slot.type(), slot.values()))
                .toList();
        List<String> lines = new ArrayList<>(Listing.section("variables", Wording.table(variables, WIDEST_COLUMN)));
        lines.addAll(Listing.section("initial states", table(outline.initials())));
        lines.addAll(Listing.section("actions", table(outline.actions())));
        return lines;
    }

    static void addTo(JsonObject document, ModelOutline outline, List<Goal> goals) {
        document.put("variables", slots(outline.variables()))
                .put("initials", operations(outline.initials()))
                .put("actions", operations(outline.actions()))
                .put("properties", goals.stream().map(Listing::property).toList());
    }

    private static List<String> table(List<Operation> operations) {
        List<List<String>> rows = new ArrayList<>();
        for (Operation operation : operations) {
            StringJoiner call = new StringJoiner(", ", operation.name() + "(", ")").setEmptyValue(operation.name());
            for (Slot slot : operation.parameters()) {
                call.add(slot.type() + " " + slot.name() + (slot.values().isEmpty() ? "" : ": " + slot.values()));
            }
            rows.add(List.of(call.toString(), Listing.source(operation.origin())));
        }
        return Wording.table(rows, WIDEST_COLUMN);
    }

    private static List<JsonObject> operations(List<Operation> operations) {
        return operations.stream()
                .map(operation -> new JsonObject()
                        .put("name", operation.name())
                        .put("parameters", slots(operation.parameters()))
                        .put("origin", operation.origin()))
                .toList();
    }

    private static List<JsonObject> slots(List<Slot> slots) {
        return slots.stream()
                .map(slot -> new JsonObject()
                        .put("name", slot.name())
                        .put("type", slot.type())
                        .putAny("values", slot.values()))
                .toList();
    }
}
