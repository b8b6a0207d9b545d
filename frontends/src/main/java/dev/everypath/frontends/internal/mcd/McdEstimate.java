package dev.everypath.frontends.internal.mcd;

import dev.everypath.engine.internal.estimate.Estimate;
import dev.everypath.frontends.internal.report.EstimateReport;
import dev.everypath.frontends.internal.report.JsonOutput;
import java.io.Writer;

/** The estimate, in mcd's form. */
public final class McdEstimate {
    private McdEstimate() {}

    public static void write(Estimate estimate, Writer out) {
        JsonOutput.write(out, new EstimateReport(estimate)::writeFigures);
    }
}
