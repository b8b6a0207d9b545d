package dev.everypath.processor.internal.spec;

import java.util.List;
import java.util.stream.Collectors;

/** A method that Everypath calls. */
public record Operation(String name, boolean returnsVoid, List<Parameter> parameters) {

    public boolean isStepInvariant() {
        return parameters.stream().anyMatch(parameter -> parameter.supply() == Parameter.Supply.STATE_BEFORE);
    }

    /** The form {@code name(first, second)}. */
    public String signature() {
        return parameters.stream().map(Parameter::name).collect(Collectors.joining(", ", name + "(", ")"));
    }
}
