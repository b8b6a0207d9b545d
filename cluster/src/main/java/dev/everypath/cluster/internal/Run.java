package dev.everypath.cluster.internal;

import java.io.Serializable;

/**
 * Some of the visited states.
 *
 * @param isParted whether it is a folder with a file for each partition, and not one file for all
 * @param rank how often its states have been merged from other runs
 */
public record Run(String name, boolean isParted, int rank) implements Serializable {
    /** The file that has the states of this partition, and perhaps those of others. */
    String file(int partition) {
        return isParted ? name + "/" + partition : name;
    }
}
