package dev.everypath.frontends.internal.lint;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.everypath.frontends.internal.report.JsonOutput;
import dev.everypath.frontends.internal.report.Printable;
import dev.everypath.frontends.internal.report.Wording;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;

/** Diagnoses for people, or as a JSON document. */
public record LintReport(List<Diagnosis> diagnoses) {
    private static final String SCHEMA = "everypath-lint/1";
    private static final int LONGEST_LINE = 400;
    private static final int MOST_REMARKS = 10;

    public int warnings() {
        return diagnoses.stream()
                .mapToInt(diagnosis -> diagnosis.warnings().size())
                .sum();
    }

    public String text() {
        StringBuilder text = new StringBuilder();
        for (Diagnosis diagnosis : diagnoses) {
            for (String line : lines(diagnosis)) {
                text.append(Printable.line(Wording.shorten(line, LONGEST_LINE))).append('\n');
            }
            text.append('\n');
        }
        return text + Wording.count(diagnoses.size(), "formula") + ", " + Wording.count(warnings(), "warning")
                + ". No property was checked.\n";
    }

    public void writeJson(Writer out) {
        JsonOutput.write(out, json -> {
            json.writeStringField("schema", SCHEMA);
            json.writeArrayFieldStart("formulas");
            for (Diagnosis diagnosis : diagnoses) {
                write(diagnosis, json);
            }
            json.writeEndArray();
        });
    }

    private static List<String> lines(Diagnosis diagnosis) {
        Subject subject = diagnosis.subject();
        List<String> lines = new ArrayList<>();
        lines.add(subject.id() + ": " + subject.text());
        lines.add("  Reads as: " + subject.grouped());
        if (!subject.atoms().isEmpty()) {
            lines.add("  Atoms:    " + String.join("; ", subject.atoms()));
        }
        String automaton = diagnosis.automatonStates().isEmpty()
                ? ""
                : "; its automaton has "
                        + Wording.count(diagnosis.automatonStates().getAsInt(), "state");
        lines.add("  Class:    " + subject.logic() + ", " + JsonOutput.spelling(diagnosis.propertyClass()) + automaton);
        addRemarks(lines, "  Warning:  ", diagnosis.warnings());
        addRemarks(lines, "  Note:     ", diagnosis.notes());
        return lines;
    }

    private static void addRemarks(List<String> lines, String label, List<String> remarks) {
        remarks.stream().limit(MOST_REMARKS).forEach(remark -> lines.add(label + remark));
        if (remarks.size() > MOST_REMARKS) {
            lines.add(label + "and " + Wording.number(remarks.size() - MOST_REMARKS) + " more, which --json lists");
        }
    }

    private static void write(Diagnosis diagnosis, JsonGenerator json) throws IOException {
        Subject subject = diagnosis.subject();
        json.writeStartObject();
        json.writeStringField("id", subject.id());
        json.writeStringField("kind", JsonOutput.spelling(subject.logic()));
        json.writeStringField("text", subject.text());
        json.writeStringField("reads_as", subject.grouped());
        JsonOutput.writeTexts(json, "atoms", subject.atoms());
        json.writeStringField("class", JsonOutput.spelling(diagnosis.propertyClass()));
        if (diagnosis.automatonStates().isPresent()) {
            json.writeNumberField(
                    "automaton_states", diagnosis.automatonStates().getAsInt());
        }
        JsonOutput.writeTexts(json, "warnings", diagnosis.warnings());
        JsonOutput.writeTexts(json, "notes", diagnosis.notes());
        json.writeEndObject();
    }
}
