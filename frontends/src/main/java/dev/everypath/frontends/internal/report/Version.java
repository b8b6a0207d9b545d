package dev.everypath.frontends.internal.report;

import java.util.Objects;

/** The version of Everypath. */
public final class Version {
    private Version() {}

    /** The version of the jar; {@code unpackaged} for loose classes. */
    public static String current() {
        return Objects.requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "unpackaged");
    }
}
