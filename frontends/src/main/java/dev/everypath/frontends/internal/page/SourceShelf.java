package dev.everypath.frontends.internal.page;

import dev.everypath.engine.internal.space.Origin;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.frontends.internal.source.Source;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The source that one document points into: a short file whole, and of a long one the lines around each place. */
public final class SourceShelf {
    private static final int MOST_LINES_OF_A_WHOLE_FILE = 1500;
    private static final int LINES_AROUND = 12;
    private static final int LONGEST_LINE = 400;
    private static final int NO_SOURCE = -1;

    /**
     * A line of a file.
     *
     * @param source the file's position among {@link #sources}, or -1 if its text is not to be had
     */
    public record Place(String file, int line, int source) {}

    /** Lines that follow each other. */
    public record Excerpt(int firstLine, List<String> lines) {}

    private record Shelved(int position, List<String> lines, BitSet wanted) {}

    private final SourceFinder finder;
    private final Map<String, Shelved> files = new LinkedHashMap<>();

    public SourceShelf(SourceFinder finder) {
        this.finder = finder;
    }

    public @Nullable Place place(@Nullable Origin origin) {
        if (origin == null) {
            return null;
        }
        int line = origin.line();
        List<String> lines = line == 0 ? List.of() : finder.lines(origin).orElse(List.of());
        if (lines.isEmpty() || line > lines.size()) {
            return new Place(Source.fileName(origin.file()), line, NO_SOURCE);
        }
        Shelved file =
                files.computeIfAbsent(SourceFinder.key(origin), key -> new Shelved(files.size(), lines, new BitSet()));
        int around = lines.size() <= MOST_LINES_OF_A_WHOLE_FILE ? lines.size() : LINES_AROUND;
        file.wanted().set(Math.max(0, line - 1 - around), Math.min(lines.size(), line + around));
        return new Place(Source.fileName(origin.file()), line, file.position());
    }

    /** The excerpts of each file, for the places so far. */
    public List<List<Excerpt>> sources() {
        return files.values().stream().map(SourceShelf::excerpts).toList();
    }

    private static List<Excerpt> excerpts(Shelved file) {
        List<Excerpt> excerpts = new ArrayList<>();
        for (int from = file.wanted().nextSetBit(0); from >= 0; ) {
            int to = file.wanted().nextClearBit(from);
            List<String> lines = file.lines().subList(from, to).stream()
                    .map(line -> Wording.shorten(line, LONGEST_LINE).replace("\t", "    "))
                    .toList();
            excerpts.add(new Excerpt(from + 1, lines));
            from = file.wanted().nextSetBit(to);
        }
        return excerpts;
    }
}
