package dev.everypath.engine.internal.space;

import java.util.List;

/** What a report says about the model itself. */
public record ModelInfo(String name, List<Input> inputs, int processes, int variables) {
    /** A file or class that the model was read from; {@code path} is as the user typed it. */
    public record Input(String kind, String path, String sha256) {}
}
