package dev.everypath.frontends.internal.mcdir;

import dev.everypath.engine.internal.ir.Domain;
import dev.everypath.engine.internal.ir.Notation;
import java.util.Arrays;

/** The types of variables and of message fields, narrowest first. */
enum DataType {
    BIT(0, 1, 1),
    BOOL(0, 1, 1),
    BYTE(0, 255, 1),
    SHORT(Short.MIN_VALUE, Short.MAX_VALUE, 2),
    INT(Integer.MIN_VALUE, Integer.MAX_VALUE, 4);

    final int min;
    final int max;
    final int bytes;

    DataType(int min, int max, int bytes) {
        this.min = min;
        this.max = max;
        this.bytes = bytes;
    }

    static DataType holding(Domain domain) {
        return Arrays.stream(values())
                .filter(type -> type.min <= domain.min() && domain.max() <= type.max)
                .findFirst()
                .orElseThrow();
    }

    /** A queue keeps the low bytes of what is sent, and a rendezvous hands it over as it is. */
    Domain inMessage(boolean isRendezvous) {
        DataType stored = isRendezvous ? INT : bytes == 1 ? BYTE : this;
        return new Domain(stored.min, stored.max, !isRendezvous, Notation.NUMBER);
    }
}
