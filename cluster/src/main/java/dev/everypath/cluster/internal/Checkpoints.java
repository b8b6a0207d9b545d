package dev.everypath.cluster.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.json.Seal;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** The checkpoints in a folder: one small file for each round, written after the states that it names. */
record Checkpoints(Shelf shelf, String model, String key, Consumer<String> log) {
    private static final String SCHEMA = "everypath-checkpoint/1";
    private static final Pattern OURS =
            Pattern.compile("checkpoint-[0-9]{6,9}\\.json|states-[0-9]{6,9}|merged-[0-9]{6,9}-[0-9]+");

    /** What is wrong with the states of a round. */
    record Damage(int round, String flaw) {}

    /** Finds the first of these rounds whose states are damaged. */
    interface Inspection {
        Optional<Damage> of(List<Checkpoint> rounds) throws IOException;
    }

    void write(Checkpoint checkpoint) throws IOException {
        ObjectNode document = Json.object().put("schema", SCHEMA).setAll((ObjectNode) Json.tree(checkpoint));
        byte[] text = Json.pretty(Seal.add(document)).getBytes(UTF_8);
        shelf.write(nameOf(checkpoint.round()), out -> out.write(text));
    }

    void requireNone() throws IOException {
        if (shelf.list().stream().anyMatch(OURS.asMatchPredicate())) {
            throw ClusterOptions.misuse(
                    shelf.folder() + " holds an earlier search; go on with --resume, or name another folder");
        }
    }

    /** The rounds up to the first that cannot be used, whose files and all later ones are then removed. */
    List<Checkpoint> resume(Inspection inspection) throws IOException {
        List<String> names = shelf.list();
        int last = names.stream()
                .filter(name -> name.startsWith("checkpoint"))
                .mapToInt(Checkpoints::roundOf)
                .max()
                .orElse(-1);
        List<Checkpoint> whole = new ArrayList<>();
        String refusal = null;
        while (refusal == null && whole.size() <= last) {
            try {
                whole.add(read(whole.size()));
            } catch (Damaged unusable) {
                refusal = unusable.getMessage();
            }
        }
        Optional<Damage> damage = whole.isEmpty() ? Optional.empty() : inspection.of(whole);
        if (damage.isPresent()) {
            refusal = path(damage.get().round()) + " cannot be used: "
                    + damage.get().flaw();
            whole.subList(damage.get().round(), whole.size()).clear();
        }
        if (whole.isEmpty()) {
            throw new Rejection(
                    "checkpoint",
                    shelf.folder(),
                    refusal == null
                            ? shelf.folder() + " holds no checkpoint to resume"
                            : refusal + ", and there is no earlier checkpoint");
        } else if (refusal != null) {
            log.accept(refusal);
        }
        for (String name : names) {
            if (roundOf(name) >= whole.size()) {
                shelf.delete(name);
            }
        }
        Checkpoint latest = whole.get(whole.size() - 1);
        log.accept("resuming from " + path(latest.round()) + ", at depth " + Wording.number(latest.depth()) + " with "
                + Wording.count(latest.states(), "state"));
        return whole;
    }

    private Checkpoint read(int round) throws IOException {
        JsonNode document;
        try (InputStream in = shelf.read(nameOf(round))) {
            document = Json.parse(new String(in.readAllBytes(), UTF_8));
        } catch (JsonProcessingException e) {
            throw new Damaged(path(round) + " is cut short or damaged");
        } catch (IOException e) {
            throw Damaged.shownBy(e, path(round));
        }
        String schema = document.path("schema").asText();
        if (schema.startsWith("everypath-checkpoint/") && !schema.equals(SCHEMA)) {
            throw new Rejection(
                    "checkpoint",
                    path(round),
                    path(round) + " is " + schema + ", which needs a later version of Everypath");
        } else if (!Seal.isIntact(document)) {
            throw new Damaged(path(round) + " is cut short or damaged");
        }
        Checkpoint checkpoint = Json.as(Checkpoint.class, document);
        if (!checkpoint.key().equals(key) || checkpoint.round() != round) {
            throw new Damaged(path(round) + " belongs to "
                    + (checkpoint.model().equals(model)
                            ? "another text or instance of " + model + ", or to other properties or reductions"
                            : "another model, " + checkpoint.model()));
        }
        return checkpoint;
    }

    private String path(int round) {
        return shelf.folder() + "/" + nameOf(round);
    }

    private static String nameOf(int round) {
        return String.format(Locale.ROOT, "checkpoint-%06d.json", round);
    }

    /** -1 for a file that is not ours. */
    private static int roundOf(String name) {
        return OURS.matcher(name).matches() ? Integer.parseInt(name.split("[-.]", -1)[1]) : -1;
    }
}
