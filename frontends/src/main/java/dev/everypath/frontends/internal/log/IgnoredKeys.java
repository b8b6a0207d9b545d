package dev.everypath.frontends.internal.log;

import dev.everypath.frontends.internal.datum.Cue;
import dev.everypath.frontends.internal.datum.JsonData;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Warns of keys in a log that look as if they were compared with the model, and are not. */
final class IgnoredKeys {
    private static final int MOST_KEYS = 200;

    private final String path;
    private final boolean hasProcesses;
    private final Set<String> seen = new HashSet<>();
    private final List<String> warnings = new ArrayList<>();

    IgnoredKeys(String path, boolean hasProcesses) {
        this.path = path;
        this.hasProcesses = hasProcesses;
    }

    /** Refuses an event of which nothing is left. */
    void note(Event event) {
        for (String key : event.otherKeys()) {
            if (seen.size() < MOST_KEYS && seen.add(key) && !Event.hint(key).isEmpty()) {
                warn(event, key, Event.hint(key));
            }
        }
        Cue cue = event.cue();
        if (!hasProcesses && cue != null && cue.process() != null) {
            if (cue.action() == null && event.state().parts().isEmpty()) {
                throw JsonData.refusal(
                        path + ":" + event.line(),
                        "the model has no processes, so the event needs an 'action' or a 'state'");
            } else if (seen.add("process")) {
                warn(event, "process", ", as the model has no processes");
            }
        }
    }

    List<String> warnings() {
        return warnings;
    }

    private void warn(Event event, String key, String why) {
        warnings.add("line " + event.line() + " has the key '" + key + "', which is ignored" + why);
    }
}
