package dev.everypath.frontends.internal.export;

import dev.everypath.engine.Status;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.frontends.internal.report.Audience;
import dev.everypath.frontends.internal.report.Exhibit;
import dev.everypath.frontends.internal.report.Explanation;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.List;

/**
 * Writes the verdicts in the XML of Ant and Surefire, with a test case for each property. What is undecided is an error and
 * never skipped, as a build server would show that in green.
 */
public final class JUnitXml {
    private JUnitXml() {}

    public static void write(Exhibit exhibit, Writer out) throws IOException {
        Report report = Finding.reportOf(exhibit);
        List<Finding> findings = Finding.of(report);
        long failures = findings.stream()
                .filter(finding -> finding.status() == Status.VIOLATED)
                .count();
        long passes = findings.stream()
                .filter(finding -> finding.status() == Status.VERIFIED)
                .count();
        String totals = attribute("tests", findings.size())
                + attribute("failures", failures)
                + attribute("errors", findings.size() - failures - passes);
        String time =
                attribute("time", BigDecimal.valueOf(report.search().counters().millis(), 3));
        out.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites" + totals + time + ">\n");
        out.write("  <testsuite" + attribute("name", report.modelName()) + totals + attribute("skipped", 0) + time
                + ">\n");
        for (Finding finding : findings) {
            out.write("    <testcase" + attribute("classname", report.modelName()) + attribute("name", finding.id())
                    + attribute("time", 0) + outcome(finding));
        }
        out.write("    <system-out>" + Markup.xml(new Explanation(Audience.TERMINAL).summary(report))
                + "</system-out>\n");
        out.write("  </testsuite>\n</testsuites>\n");
    }

    private static String outcome(Finding finding) {
        if (finding.status() == Status.VERIFIED) {
            return "/>\n";
        }
        String element = finding.status() == Status.VIOLATED ? "failure" : "error";
        return ">\n      <" + element + attribute("type", finding.status()) + attribute("message", finding.headline())
                + ">" + Markup.xml(finding.account()) + "</" + element + ">\n    </testcase>\n";
    }

    private static String attribute(String name, Object value) {
        return " " + name + "=\"" + Markup.xml(Markup.line(value.toString())) + "\"";
    }
}
