package dev.everypath.frontends.internal.export;

import dev.everypath.frontends.internal.report.Exhibit;
import java.io.IOException;
import java.io.Writer;

/** Not part of this build. */
public final class Sarif {
    private Sarif() {}

    public static void write(Exhibit exhibit, Writer out) throws IOException {
        throw new IOException("this build cannot write that format");
    }
}
