package dev.everypath.frontends.internal.log;

import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.report.Wording;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** The events of a log that has one on each line. */
final class JsonLines {
    private static final int LONGEST_LINE = 1 << 20;

    private final String path;
    private final Reader text;
    private final char[] buffer = new char[1 << 13];
    private int at;
    private int end;
    private boolean afterReturn;
    private long line;

    JsonLines(String path, Reader text) {
        this.path = path;
        this.text = text;
    }

    /** Null at the end. */
    @Nullable
    Event next() throws IOException {
        for (String read = readLine(); read != null; read = readLine()) {
            if (!read.isBlank()) {
                return Event.parse(path, line, read);
            }
        }
        return null;
    }

    /** Unlike {@link BufferedReader#readLine}, it does not fill the heap with a line that never ends. */
    private @Nullable String readLine() throws IOException {
        StringBuilder read = new StringBuilder();
        line++;
        while (at < end || fill()) {
            char c = buffer[at++];
            boolean endsLine = c == '\r' || (c == '\n' && !afterReturn);
            afterReturn = c == '\r';
            if (endsLine) {
                return read.toString();
            } else if (read.length() == LONGEST_LINE) {
                throw new Rejection(
                        "input-too-large",
                        path + ":" + line,
                        path + ":" + line + ": the line is over " + Wording.number(LONGEST_LINE)
                                + " characters, which is the limit");
            } else if (c != '\n' && (c != '\uFEFF' || !read.isEmpty())) {
                // Files that were joined keep the byte order mark of each.
                read.append(c);
            }
        }
        return read.isEmpty() ? null : read.toString();
    }

    private boolean fill() throws IOException {
        at = 0;
        end = text.read(buffer);
        return end > 0;
    }
}
