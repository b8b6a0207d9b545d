package dev.everypath.cli.internal;

import dev.everypath.frontends.internal.source.OutputFile;
import dev.everypath.frontends.internal.source.Source;
import dev.everypath.mcp.internal.evidence.Receipt;
import java.nio.file.Files;
import java.util.EnumSet;
import java.util.Optional;

/** The files that {@code --receipt} and {@code --since} name. */
final class ReceiptFile {
    private final Arguments arguments;
    private final Optional<OutputFile> file;

    /** Refuses at once a file that is not to be replaced. */
    ReceiptFile(Arguments arguments) {
        this.arguments = arguments;
        file = arguments.outputFile(Flag.RECEIPT);
        for (Flag other : EnumSet.range(Flag.HTML, Flag.SARIF)) {
            if (isAlsoNamedBy(other)) {
                throw Arguments.misuse("--receipt and " + other.spelling() + " name the same file");
            }
        }
        // Which files a source includes is not known until it has been read.
        file.map(OutputFile::path).filter(Files::isRegularFile).ifPresent(path -> {
            String text = Source.read(path).text();
            if (!text.isBlank() && !text.contains(Receipt.SCHEMA_FAMILY)) {
                throw Arguments.misuse("--receipt would overwrite " + path + ", which is no receipt");
            }
        });
    }

    Optional<Receipt> earlier() {
        return arguments.value(Flag.SINCE).map(Source::pathOf).map(Receipt::read);
    }

    /** After a run without verdicts, so that a build does not take earlier ones for its own. An input stays. */
    void withdraw() {
        if (!isAlsoNamedBy(Flag.SINCE)) {
            file.ifPresent(OutputFile::remove);
        }
    }

    /** One that is flagged does not replace the one that it was compared with, or running twice would clear the flag. */
    void write(Receipt receipt, boolean isFlagged, Console console) {
        if (isFlagged && isAlsoNamedBy(Flag.SINCE)) {
            console.out().flush();
            console.complain("the earlier receipt was kept; to accept the change, check without --since");
        } else {
            file.ifPresent(output -> output.write(out -> out.write(receipt.text())));
        }
    }

    private boolean isAlsoNamedBy(Flag flag) {
        return file.isPresent()
                && arguments
                        .value(flag)
                        .map(Source::pathOf)
                        .filter(path -> Arguments.isSameFile(path, file.get().path()))
                        .isPresent();
    }
}
