package dev.everypath.cluster.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.zip.CRC32C;

/**
 * Files of states: a heading that names the check and the file, blocks of words with a checksum each, and an empty
 * block. So one that is cut short, damaged or misplaced is never taken for a smaller set.
 *
 * @param key tells this check from any other
 */
record StateFiles(Shelf shelf, String key, Form form) implements Serializable {
    static final int BLOCK_WORDS = 1 << 13;
    private static final String FORMAT = "everypath-states/1";
    private static final int LARGEST_BLOCK = 1 << 25;

    /** Gives a sink all the states of a file. */
    interface Source {
        void pour(StateSink sink) throws IOException;
    }

    /** Returns how many states it has written. */
    long write(String name, Source states) throws IOException {
        long[] count = {0};
        shelf.write(name, stream -> {
            DataOutputStream out = new DataOutputStream(new BufferedOutputStream(stream));
            out.write(heading(name));
            Blocks blocks = new Blocks(BLOCK_WORDS, block -> writeBlock(block, out));
            states.pour((words, at, length) -> {
                count[0]++;
                blocks.accept(words, at, length);
            });
            blocks.flush();
            writeBlock(new long[0], out);
            out.flush();
        });
        return count[0];
    }

    void read(String name, StateSink sink) throws IOException {
        readBlocks(name, block -> form.forEach(block, sink));
    }

    void readBlocks(String name, Consumer<long[]> sink) throws IOException {
        try (Reader reader = open(name)) {
            for (long[] block = reader.next(); block.length > 0; block = reader.next()) {
                sink.accept(block);
            }
        }
    }

    /** Reads a file through, and says what is wrong with it. */
    Optional<String> flaw(String name) throws IOException {
        try {
            readBlocks(name, block -> {});
            return Optional.empty();
        } catch (IOException failure) {
            return Optional.ofNullable(
                    Damaged.shownBy(failure, shelf.folder() + "/" + name).getMessage());
        }
    }

    Reader open(String name) throws IOException {
        return new Reader(name);
    }

    /** One file, block by block. */
    final class Reader implements Closeable {
        private final String name;
        private final DataInputStream in;
        private byte[] bytes = {};
        private boolean hasBegun;

        private Reader(String name) throws IOException {
            this.name = name;
            in = new DataInputStream(new BufferedInputStream(shelf.read(name)));
        }

        /** Empty at the end. */
        long[] next() throws IOException {
            try {
                if (!hasBegun && !Arrays.equals(heading(name), in.readNBytes(heading(name).length))) {
                    throw broken("is cut short, or belongs elsewhere");
                }
                hasBegun = true;
                int words = in.readInt();
                if (words < 0 || words > LARGEST_BLOCK) {
                    throw broken("is damaged");
                }
                bytes = bytes.length < words * Long.BYTES ? new byte[words * Long.BYTES] : bytes;
                in.readFully(bytes, 0, words * Long.BYTES);
                if (in.readInt() != checksum(bytes, words)) {
                    throw broken("is damaged");
                }
                long[] block = new long[words];
                ByteBuffer.wrap(bytes).asLongBuffer().get(block);
                return block;
            } catch (EOFException e) {
                throw broken("is cut short");
            }
        }

        private IOException broken(String how) {
            return new Damaged(shelf.folder() + "/" + name + " " + how);
        }

        @Override
        public void close() throws IOException {
            in.close();
        }
    }

    private byte[] heading(String name) {
        return (FORMAT + " " + key + " " + name + "\n").getBytes(UTF_8);
    }

    private static void writeBlock(long[] block, DataOutputStream out) {
        ByteBuffer bytes = ByteBuffer.allocate(block.length * Long.BYTES);
        bytes.asLongBuffer().put(block);
        try {
            out.writeInt(block.length);
            out.write(bytes.array());
            out.writeInt(checksum(bytes.array(), block.length));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Never zero for the last block, so that a stretch of zeros is not taken for the end. */
    private static int checksum(byte[] bytes, int words) {
        CRC32C sum = new CRC32C();
        sum.update(bytes, 0, words * Long.BYTES);
        return ~(int) sum.getValue();
    }
}
