package dev.everypath.cluster.internal;

import java.io.IOException;
import java.net.URI;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.spark.TaskContext;

/** The local disk under the scheme {@code flaky}, on which a task fails once after it has written its file. */
public final class FlakyFiles extends RawLocalFileSystem {
    static final Set<String> FAILED = ConcurrentHashMap.newKeySet();

    @Override
    public URI getUri() {
        return URI.create("flaky:///");
    }

    @Override
    public boolean rename(Path from, Path to) throws IOException {
        boolean renamed = super.rename(from, to);
        if (TaskContext.get() != null && FAILED.add(to.toString())) {
            throw new IOException("the executor is lost");
        }
        return renamed;
    }
}
