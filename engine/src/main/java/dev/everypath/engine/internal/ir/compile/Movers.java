package dev.everypath.engine.internal.ir.compile;

import dev.everypath.engine.internal.space.Credits;
import java.util.Arrays;

/**
 * Notes who takes part in each successor of one state. An atomic sequence belongs to the process that began it, and to
 * each receiver that it passes through. So a set of movers is a chain of links, the first of which is the active one.
 */
final class Movers {
    static final int NOBODY = -1;

    private final int width;
    private int firstOffset;
    private int[] chainOfSuccessor = new int[16];
    private int[] heldChains = new int[16];
    private int held;
    private int resumedChain;

    /** Pairs of an actor and the link before. */
    private int[] links = new int[32];

    private int linksEnd;

    Movers(int width) {
        this.width = width;
    }

    void start(int offset) {
        firstOffset = offset;
        held = 0;
        linksEnd = 0;
        resumedChain = NOBODY;
    }

    void step(int offset, int actor) {
        int successor = (offset - firstOffset) / width;
        chainOfSuccessor = withRoomFor(chainOfSuccessor, successor);
        chainOfSuccessor[successor] = resumedChain == NOBODY ? link(actor, NOBODY) : resumedChain;
    }

    void receive(int offset, int actor) {
        int successor = (offset - firstOffset) / width;
        for (int link = chainOfSuccessor[successor]; links[link + 1] != NOBODY; link = links[link + 1]) {
            if (links[link] == actor) {
                return;
            }
        }
        chainOfSuccessor[successor] = link(actor, chainOfSuccessor[successor]);
    }

    void hold(int offset) {
        heldChains = withRoomFor(heldChains, held);
        heldChains[held++] = chainOfSuccessor[(offset - firstOffset) / width];
    }

    void resume() {
        resumedChain = heldChains[--held];
    }

    void endSequence() {
        resumedChain = NOBODY;
    }

    void credit(Credits credits, int end) {
        int successor = 0;
        for (int offset = firstOffset; offset < end; offset += width) {
            for (int link = chainOfSuccessor[successor++]; link != NOBODY; link = links[link + 1]) {
                credits.credit(links[link], links[link + 1] != NOBODY, offset, offset + width);
            }
        }
    }

    private int link(int actor, int before) {
        links = withRoomFor(links, linksEnd + 1);
        links[linksEnd] = actor;
        links[linksEnd + 1] = before;
        linksEnd += 2;
        return linksEnd - 2;
    }

    private static int[] withRoomFor(int[] array, int index) {
        return index < array.length ? array : Arrays.copyOf(array, 2 * index);
    }
}
