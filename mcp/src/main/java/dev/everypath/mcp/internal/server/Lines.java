package dev.everypath.mcp.internal.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Cuts a stream into lines, and keeps only the two ends of one that is too long. */
final class Lines {
    private static final int BYTES_AT_EACH_END = 300;

    private final InputStream in;
    private final int mostBytes;
    private final byte[] buffer = new byte[1 << 16];
    private int at;
    private int end;

    /** Without its line break. */
    record Line(String text, boolean isWhole) {}

    Lines(InputStream in, int mostBytes) {
        this.in = in;
        this.mostBytes = mostBytes;
    }

    int mostBytes() {
        return mostBytes;
    }

    static String ends(String line) {
        return line.length() <= 2 * BYTES_AT_EACH_END
                ? line
                : line.substring(0, BYTES_AT_EACH_END) + "{}" + line.substring(line.length() - BYTES_AT_EACH_END);
    }

    /** Null at the end of the stream. */
    @Nullable
    Line next() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        boolean isWhole = true;
        while (at < end || fill()) {
            int start = at;
            while (at < end && buffer[at] != '\n') {
                at++;
            }
            line.write(buffer, start, at - start);
            if (line.size() > (isWhole ? mostBytes : buffer.length)) {
                isWhole = false;
                String ends = ends(line.toString(UTF_8));
                line = new ByteArrayOutputStream();
                line.writeBytes(ends.getBytes(UTF_8));
            }
            if (at < end) {
                at++;
                return new Line(line.toString(UTF_8), isWhole);
            }
        }
        return line.size() == 0 ? null : new Line(line.toString(UTF_8), isWhole);
    }

    private boolean fill() throws IOException {
        at = 0;
        end = in.read(buffer);
        return end > 0;
    }
}
