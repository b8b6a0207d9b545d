package dev.everypath.cluster.internal;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.spark.TaskContext;

/** The local disk under the scheme {@code unreadable}. Round 2 fails on it, in the way that the folder is named for. */
public final class UnreadableFiles extends RawLocalFileSystem {
    @Override
    public URI getUri() {
        return URI.create("unreadable:///");
    }

    @Override
    public FSDataInputStream open(Path file, int bufferSize) throws IOException {
        String path = file.toString();
        if (path.contains("/checkpoint/checkpoint-000002") || path.contains("/states/states-000002")) {
            throw new IOException("timed out");
        } else if (path.contains("/unmounted/states-000002") && TaskContext.get() != null) {
            throw new FileNotFoundException(path);
        }
        return super.open(file, bufferSize);
    }
}
