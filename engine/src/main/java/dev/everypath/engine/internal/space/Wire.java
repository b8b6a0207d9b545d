package dev.everypath.engine.internal.space;

import java.util.Arrays;

/** One state as bytes inside words. The first bytes say how many words there are, and unused ones are zero. */
public final class Wire {
    private static final int LENGTH_BYTES = 3;
    private static final int MOST_WORDS = (1 << (Byte.SIZE * LENGTH_BYTES)) - 1;

    private long[] words = new long[8];
    private long position;

    /** The number of words in the state that begins with this one. */
    public static int length(long firstWord) {
        return (int) firstWord & MOST_WORDS;
    }

    /** Starts to write a state. */
    public void begin() {
        words[0] = 0;
        position = LENGTH_BYTES;
    }

    /** Ends it, and returns an array that begins with it. The next state uses the same array. */
    public long[] end() {
        long length = (position + Long.BYTES - 1) / Long.BYTES;
        if (length > MOST_WORDS) {
            throw new IllegalStateException("one state takes more than 128 MB");
        }
        words[0] |= length;
        return words;
    }

    /** Starts to read a state. A wire that has read must not write. */
    public void open(long[] from, int offset) {
        words = from;
        position = (long) offset * Long.BYTES + LENGTH_BYTES;
    }

    /** A number near zero takes one byte. */
    public void write(long number) {
        long rest = number << 1 ^ number >> 63;
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            put((rest & 0x7F) | 0x80);
        }
        put(rest);
    }

    public long read() {
        long folded = 0;
        for (int shift = 0; ; shift += 7) {
            long next = words[(int) (position >>> 3)] >>> (position++ << 3);
            folded |= (next & 0x7F) << shift;
            if ((next & 0x80) == 0) {
                return folded >>> 1 ^ -(folded & 1);
            }
        }
    }

    public int readInt() {
        return (int) read();
    }

    public void write(String text) {
        write(text.length());
        text.chars().forEach(this::write);
    }

    public String readText() {
        char[] text = new char[readInt()];
        for (int i = 0; i < text.length; i++) {
            text[i] = (char) read();
        }
        return new String(text);
    }

    private void put(long oneByte) {
        int word = (int) (position >>> 3);
        if (word == words.length) {
            words = Arrays.copyOf(words, 2 * word);
        }
        words[word] = ((position & 7) == 0 ? 0 : words[word]) | oneByte << (position << 3);
        position++;
    }
}
