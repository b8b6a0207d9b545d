package dev.everypath.mcp.internal.tools;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the machine has to spare.
 *
 * @param ready whether a tenth of its processor time and memory, and some disk, are free, and a search would not have to wait
 * @param freeHeapMb what is left for searches in this server
 */
public record Capacity(
        boolean ready,
        int cores,
        double freeCores,
        long memoryMb,
        long freeMemoryMb,
        long freeHeapMb,
        long freeDiskMb,
        int searchesRunning) {
    private static final long SAMPLE_MILLIS = 200;
    private static final long LEAST_DISK_MB = 100;
    private static final Pattern MEMORY_INFO = Pattern.compile("(?s)MemTotal:\\s*(\\d+).*MemAvailable:\\s*(\\d+).*");

    static Capacity now(Workbench bench) {
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        Runtime runtime = Runtime.getRuntime();
        int cores = runtime.availableProcessors();
        double idle = 1 - load(system, cores);
        long memory = system.getTotalMemorySize() >> 20;
        long free = Math.max(system.getFreeMemorySize() >> 20, availableOnLinux(memory));
        long disk = bench.sessions().base().toFile().getUsableSpace() >> 20;
        int searches = bench.searchesRunning();
        boolean ready = idle >= 0.1
                && free >= memory / 10
                && disk >= LEAST_DISK_MB
                && searches < bench.settings().concurrency();
        return new Capacity(
                ready,
                cores,
                Math.round(10 * idle * cores) / 10.0,
                memory,
                free,
                (runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory()) >> 20,
                disk,
                searches);
    }

    /** The JVM measures from its last look. Where it cannot tell, the load average stands in. */
    private static double load(OperatingSystemMXBean system, int cores) {
        var unused = system.getCpuLoad();
        try {
            Thread.sleep(SAMPLE_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        double load = system.getCpuLoad();
        return Math.max(0, Math.min(1, load >= 0 ? load : system.getSystemLoadAverage() / cores));
    }

    /** The JVM counts the page cache as taken. In a container with a limit, the machine's figure says nothing. */
    private static long availableOnLinux(long memoryMb) {
        try {
            Matcher info = MEMORY_INFO.matcher(Files.readString(Path.of("/proc/meminfo")));
            return info.matches() && Long.parseLong(info.group(1)) >> 10 <= memoryMb
                    ? Long.parseLong(info.group(2)) >> 10
                    : 0;
        } catch (IOException notLinux) {
            return 0;
        }
    }
}
