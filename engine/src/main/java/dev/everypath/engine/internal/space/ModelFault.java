package dev.everypath.engine.internal.space;

import org.jspecify.annotations.Nullable;

/**
 * The model failed while it ran. On the fast path this need only say that it happened: the message that users see
 * comes from the plain path.
 */
public final class ModelFault extends RuntimeException {
    private final transient Fault fault;

    public ModelFault(String message, @Nullable Origin origin) {
        super(message, null, false, false);
        this.fault = new Fault(Fault.Kind.MODEL_ERROR, message, origin);
    }

    public Fault fault() {
        return fault;
    }
}
