package dev.everypath.frontends.internal.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.Optional;
import java.util.zip.GZIPInputStream;

/** Decodes UTF-8, and takes each byte that is none for Windows-1252, as in a comment that another editor has added. */
public final class TextStream extends Reader {
    private static final Charset LEGACY = Charset.forName("windows-1252");
    private static final int BUFFER_BYTES = 1 << 16;

    private final InputStream in;
    private final CharsetDecoder decoder = UTF_8.newDecoder();
    private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER_BYTES).flip();
    private final CharBuffer chars = CharBuffer.allocate(BUFFER_BYTES).flip();
    private boolean ended;

    private TextStream(InputStream in) {
        this.in = in;
    }

    static String decode(byte[] bytes) {
        StringWriter text = new StringWriter(bytes.length);
        try (Reader reader = new TextStream(new ByteArrayInputStream(bytes))) {
            reader.transferTo(text);
        } catch (IOException e) {
            throw new UncheckedIOException("the bytes are in memory", e);
        }
        return text.toString();
    }

    /** For a file that is too long to hold, and may be compressed with gzip. Closing the reader closes the stream. */
    public static BufferedReader of(InputStream stream) throws IOException {
        InputStream in = new BufferedInputStream(stream, BUFFER_BYTES);
        byte[] start = peek(in);
        if (start.length > 2 && start[0] == 0x1f && start[1] == (byte) 0x8b) {
            in = new BufferedInputStream(new GZIPInputStream(in, BUFFER_BYTES));
            start = peek(in);
        }
        Optional<Charset> wide = Encodings.wideEncoding(start);
        return afterByteOrderMark(wide.isPresent() ? new InputStreamReader(in, wide.get()) : new TextStream(in));
    }

    public static BufferedReader afterByteOrderMark(Reader reader) throws IOException {
        BufferedReader text = new BufferedReader(reader);
        text.mark(1);
        if (text.read() != Encodings.BYTE_ORDER_MARK) {
            text.reset();
        }
        return text;
    }

    private static byte[] peek(InputStream in) throws IOException {
        in.mark(4);
        byte[] start = in.readNBytes(4);
        in.reset();
        return start;
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        while (!chars.hasRemaining()) {
            if (ended && !bytes.hasRemaining()) {
                return -1;
            }
            decodeMore();
        }
        int count = Math.min(length, chars.remaining());
        chars.get(into, offset, count);
        return count;
    }

    private void decodeMore() throws IOException {
        chars.clear();
        CoderResult result = decoder.decode(bytes, chars, ended);
        if (result.isError() && chars.hasRemaining()) {
            chars.put(new String(new byte[] {bytes.get()}, LEGACY));
        } else if (result.isUnderflow() && chars.position() == 0 && !ended) {
            bytes.compact();
            int count = in.read(bytes.array(), bytes.position(), bytes.remaining());
            ended = count < 0;
            bytes.position(bytes.position() + Math.max(0, count)).flip();
        }
        chars.flip();
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
