package dev.everypath.frontends.internal.mcdir;

import java.util.List;

/** The kinds of value in an {@code mcd-ir/1} document, and the fields of each kind of object in their canonical order. */
enum Shape {
    TEXT,
    NUMBER,
    FLAG,
    MODEL,
    ORIGIN,
    VAR,
    CHANNEL,
    PROCESS,
    LOCATION,
    EDGE,
    ASSIGN,
    SEND,
    RECV,
    RECV_ARG,
    RUN,
    PROPERTY,
    EXPR;

    /** When a writer puts a field out. */
    enum Written {
        ALWAYS,
        IF_GIVEN,
        UNLESS_EMPTY
    }

    record Field(String name, Shape shape, boolean isList, Written written) {}

    List<Field> fields() {
        Field origin = given("origin", ORIGIN);
        Field name = always("name", TEXT);
        return switch (this) {
            case TEXT, NUMBER, FLAG -> List.of();
            case MODEL ->
                List.of(
                        always("schema", TEXT),
                        name,
                        any("globals", VAR),
                        any("channels", CHANNEL),
                        all("processes", PROCESS),
                        any("properties", PROPERTY),
                        origin);
            case ORIGIN -> List.of(some("file", TEXT), some("line", NUMBER), some("name", TEXT));
            case VAR ->
                List.of(
                        name,
                        always("type", TEXT),
                        some("len", NUMBER),
                        given("min", NUMBER),
                        given("max", NUMBER),
                        any("init", NUMBER),
                        origin);
            case CHANNEL ->
                List.of(
                        name,
                        always("capacity", NUMBER),
                        all("fields", TEXT),
                        origin,
                        any("xr", TEXT),
                        any("xs", TEXT));
            case PROCESS ->
                List.of(
                        name,
                        any("locals", VAR),
                        some("params", NUMBER),
                        all("locations", LOCATION),
                        always("initial", NUMBER),
                        all("edges", EDGE),
                        given("provided", EXPR),
                        some("claim", FLAG),
                        some("dynamic", FLAG),
                        origin);
            case LOCATION -> List.of(some("name", TEXT), any("labels", TEXT), origin);
            case EDGE ->
                List.of(
                        always("from", NUMBER),
                        always("to", NUMBER),
                        given("guard", EXPR),
                        given("assert", EXPR),
                        any("effect", ASSIGN),
                        given("send", SEND),
                        given("recv", RECV),
                        given("run", RUN),
                        some("else", FLAG),
                        some("priority", NUMBER),
                        some("priority_group", NUMBER),
                        some("dstep", FLAG),
                        some("atomic", FLAG),
                        any("clear_chans", NUMBER),
                        some("leave", FLAG),
                        some("text", TEXT),
                        origin);
            case ASSIGN -> List.of(always("var", TEXT), given("index", EXPR), always("value", EXPR));
            case SEND -> List.of(some("chan", TEXT), given("sel", EXPR), all("args", EXPR));
            case RECV -> List.of(some("chan", TEXT), given("sel", EXPR), all("args", RECV_ARG));
            case RECV_ARG -> List.of(some("var", TEXT), given("index", EXPR), given("match", EXPR));
            case RUN ->
                List.of(
                        always("proc", NUMBER),
                        any("pool", NUMBER),
                        always("entry", NUMBER),
                        any("args", EXPR),
                        any("init", ASSIGN));
            case PROPERTY ->
                List.of(
                        always("id", TEXT),
                        always("kind", TEXT),
                        given("expr", EXPR),
                        some("formula", TEXT),
                        some("text", TEXT),
                        origin);
            case EXPR -> List.of(always("op", TEXT), some("value", NUMBER), some("var", TEXT), any("args", EXPR));
        };
    }

    private static Field always(String name, Shape shape) {
        return new Field(name, shape, false, Written.ALWAYS);
    }

    private static Field given(String name, Shape shape) {
        return new Field(name, shape, false, Written.IF_GIVEN);
    }

    private static Field some(String name, Shape shape) {
        return new Field(name, shape, false, Written.UNLESS_EMPTY);
    }

    private static Field all(String name, Shape element) {
        return new Field(name, element, true, Written.ALWAYS);
    }

    private static Field any(String name, Shape element) {
        return new Field(name, element, true, Written.UNLESS_EMPTY);
    }
}
