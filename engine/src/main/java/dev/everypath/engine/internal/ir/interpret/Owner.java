package dev.everypath.engine.internal.ir.interpret;

import org.jspecify.annotations.Nullable;

/**
 * Who holds a frame of variables: the program itself, or a process. Compiled code is specialised to each owner.
 *
 * @param channelsBefore how many channels have lower ids than the owner's own
 */
public record Owner(int pid, int type, int channelsBefore) {
    public static final Owner PROGRAM = new Owner(-1, -1, 0);

    public boolean isProcess() {
        return pid >= 0;
    }

    // A record's own equals and hashCode are linked at first use, which a short run would notice.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Owner owner
                && pid == owner.pid
                && type == owner.type
                && channelsBefore == owner.channelsBefore;
    }

    @Override
    public int hashCode() {
        return (pid * 257 + channelsBefore) * 257 + type;
    }
}
