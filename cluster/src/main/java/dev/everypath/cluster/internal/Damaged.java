package dev.everypath.cluster.internal;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import org.apache.hadoop.fs.ChecksumException;

/** A file is not as it was written. Only that justifies going back to an earlier checkpoint. */
final class Damaged extends IOException {
    Damaged(String message) {
        super(message);
    }

    /** What a failure to read a file says about it. One that may pass says nothing, and is thrown again. */
    static Damaged shownBy(IOException failure, String path) throws IOException {
        if (failure instanceof Damaged damaged) {
            return damaged;
        } else if (failure instanceof NoSuchFileException || failure instanceof FileNotFoundException) {
            return new Damaged(path + " is missing");
        } else if (failure instanceof ChecksumException) {
            return new Damaged(path + " is damaged");
        }
        throw new IOException(path + ": " + failure.getMessage(), failure);
    }
}
