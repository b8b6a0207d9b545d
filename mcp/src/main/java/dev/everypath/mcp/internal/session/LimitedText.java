package dev.everypath.mcp.internal.session;

import dev.everypath.frontends.internal.report.Wording;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.function.Consumer;

/** Collects a document, and gives up as soon as it is larger than a file may be. */
public final class LimitedText extends Writer {
    private final StringBuilder text = new StringBuilder();
    private final String what;
    private final int mostBytes;
    private long bytes;

    private LimitedText(String what, int mostBytes) {
        this.what = what;
        this.mostBytes = mostBytes;
    }

    public static String of(String what, int mostBytes, Consumer<Writer> content) {
        LimitedText out = new LimitedText(what, mostBytes);
        content.accept(out);
        return out.text.toString();
    }

    /** Returns the text, if it is not too large. */
    public static String require(String what, int mostBytes, String text) {
        return of(what, mostBytes, out -> new PrintWriter(out).write(text));
    }

    @Override
    public void write(char[] chars, int offset, int length) {
        for (int i = offset; i < offset + length; i++) {
            bytes += chars[i] < 0x80 ? 1 : (chars[i] < 0x800 || Character.isSurrogate(chars[i])) ? 2 : 3;
        }
        if (bytes > mostBytes) {
            throw new ToolError(
                    what + " is over " + Wording.count(mostBytes, "byte")
                            + ", the server's --max-output-bytes, so nothing was written. A shorter run, as from search 'bfs', or a smaller model takes less.");
        }
        text.append(chars, offset, length);
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
