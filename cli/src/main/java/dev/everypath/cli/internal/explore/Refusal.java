package dev.everypath.cli.internal.explore;

/** A request that is not carried out. Its message is for the person at the page. */
final class Refusal extends RuntimeException {
    private final int status;

    Refusal(int status, String message) {
        super(message, null, false, false);
        this.status = status;
    }

    /** The HTTP status. */
    int status() {
        return status;
    }
}
