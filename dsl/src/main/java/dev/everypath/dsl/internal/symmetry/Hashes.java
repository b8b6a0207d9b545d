package dev.everypath.dsl.internal.symmetry;

/** Hashes that are the same in every run, so that the same state of each class is stored. */
final class Hashes {
    private Hashes() {}

    static long mix(long hash, long next) {
        long mixed = (hash + 0x632BE59BD9B4E019L) * 0x9E3779B97F4A7C15L + next;
        mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
        return mixed ^ (mixed >>> 29);
    }

    static long of(long[] cells) {
        long hash = 0;
        for (long cell : cells) {
            hash = mix(hash, cell);
        }
        return hash;
    }
}
