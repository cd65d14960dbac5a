package z3ed.rom;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.Text;
import z3ed.api.command.Call;
import z3ed.api.command.InputFile;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Header;
import z3ed.api.rom.Rom;
import z3ed.api.workspace.Workspace;

@Verb("rom validate")
@Command(
    description = "Check the header, and that all known data decodes. Exits with 1 on a fault.")
public final class Validate implements Query<Validate.Findings> {
  @Option(
      names = "--golden",
      paramLabel = "FILE",
      description = "Also compare with a golden file, or with another ROM.")
  @Nullable InputFile golden;

  public record Findings(boolean valid, List<Finding> findings) implements Report {
    @Override
    public String text() {
      var lines = new StringJoiner("\n");
      findings.forEach(f ->
          lines.add(
              f.severity().name().toLowerCase(Locale.ROOT) + ": " + Text.oneLine(f.toString())));
      return valid ? lines.add("No faults.").toString() : lines.toString();
    }
  }

  @Override
  public Findings run(Rom rom, Call call) {
    var findings = new ArrayList<>(header(new Header(rom.bytes())));
    findings.addAll(call.service(Workspace.class).validate(rom.bytes(), call));
    if (golden != null) {
      findings.addAll(Golden.read(golden, call).compare(Golden.of(rom.bytes(), call)));
    }
    boolean valid =
        findings.stream().noneMatch(finding -> finding.severity() == Finding.Severity.FAULT);
    if (!valid) {
      call.markFailed();
    }
    return new Findings(valid, findings);
  }

  private static List<Finding> header(Header header) {
    var findings = new ArrayList<Finding>();
    int size = header.rom().size();
    if (header.sizeByte() != Header.sizeByteFor(size)) {
      findings.add(
          Finding.fault(
              "header",
              "the size byte is %s, but %s needs %s; `z3ed rom repair` fixes it"
                  .formatted(
                      Numbers.hex(header.sizeByte(), 2),
                      Numbers.size(size),
                      Numbers.hex(Header.sizeByteFor(size), 2))));
    }
    Bytes right = Repair.rightChecksum(header);
    if (!header.rom().has(Header.CHECKSUM.start(), right)) {
      String fault =
          header.checksum() == right.u16(2)
              ? "the checksum's complement does not match it"
              : "the checksum is %s, but should be %s"
                  .formatted(Numbers.hex(header.checksum(), 4), Numbers.hex(right.u16(2), 4));
      findings.add(Finding.fault("header", fault + "; `z3ed rom repair` fixes it"));
    }
    if (size % RomBytes.BANK != 0) {
      findings.add(Finding.warning("size", "the ROM ends part of the way through a bank"));
    }
    return findings;
  }
}
