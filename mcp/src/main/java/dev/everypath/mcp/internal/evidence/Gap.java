package dev.everypath.mcp.internal.evidence;

import java.util.List;

/**
 * Something that weakens a pass. A code that the reader does not know is a gap too.
 *
 * @param properties those that it bears on; if none, all
 */
public record Gap(String code, String detail, List<String> properties) {}
