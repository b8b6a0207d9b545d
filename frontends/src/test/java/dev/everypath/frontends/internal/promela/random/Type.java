package dev.everypath.frontends.internal.promela.random;

import java.util.List;

/** The types of random variables and message fields. The numbers come first, each able to hold those before it. */
enum Type {
    BIT("bit"),
    UNSIGNED("unsigned"),
    BYTE("byte"),
    SHORT("short"),
    INT("int"),
    MTYPE("mtype"),
    COLOUR("mtype:colour"),
    /** A channel that carries one byte. Only such channels are passed on, so every transfer has the right fields. */
    LINK("chan"),
    PAIR("Pair"),
    /** A structure without arrays, since SPIN takes no other as a parameter. */
    BOX("Box");

    final String text;

    Type(String text) {
        this.text = text;
    }

    boolean isNumber() {
        return compareTo(INT) <= 0;
    }

    boolean holds(Type other) {
        return this == other || (isNumber() && compareTo(other) > 0);
    }

    List<String> names() {
        return this == MTYPE ? List.of("ping", "pong", "stop") : List.of("red", "green");
    }
}
