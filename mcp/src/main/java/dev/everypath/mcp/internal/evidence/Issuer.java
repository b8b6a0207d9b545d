package dev.everypath.mcp.internal.evidence;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Knows which receipts this process has issued. It keeps them in memory alone, where no client can add one. */
public final class Issuer {
    public static final int MOST_KEPT = 1000;

    private final Map<String, Receipt> issued = new LinkedHashMap<>();

    public synchronized Receipt issue(Findings findings) {
        Receipt receipt = Receipt.of(findings);
        issued.remove(receipt.sha256());
        issued.put(receipt.sha256(), receipt);
        if (issued.size() > MOST_KEPT) {
            issued.remove(issued.keySet().iterator().next());
        }
        return receipt;
    }

    public synchronized Optional<Receipt> find(String sha256) {
        return Optional.ofNullable(issued.get(sha256));
    }

    /** Whether the last check of this subject, sandboxes aside, was of other sources. */
    public synchronized boolean hasSuperseded(Subject subject) {
        return issued.values().stream()
                .map(Receipt::findings)
                .filter(findings -> findings.subject().key().equals(subject.key()))
                .filter(findings -> !findings.has(GapKind.SANDBOX))
                .reduce((earlier, later) -> later)
                .filter(last -> !last.subject().sources().equals(subject.sources()))
                .isPresent();
    }
}
