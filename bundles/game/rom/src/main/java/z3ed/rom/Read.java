package z3ed.rom;

import java.util.HexFormat;
import java.util.StringJoiner;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.SnesAddress;
import z3ed.api.command.Call;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.rom.Rom;

@Verb("rom read")
@Command(description = "Show raw bytes.")
public final class Read implements Query<Read.Dump> {
  @Option(
      names = "--offset",
      required = true,
      paramLabel = "N",
      description = "The file offset, not counting a copier header.")
  int offset;

  @Option(names = "--length", paramLabel = "N", description = "How many bytes. Default: 16.")
  int length = 16;

  /// `address` is the offset as the console sees it.
  public record Dump(int offset, String address, int length, Bytes hex) implements Report {
    @Override
    public String text() {
      var lines = new StringJoiner("\n");
      for (int at = 0; at < length; at += 16) {
        byte[] row = hex.slice(at, Math.min(16, length - at)).toArray();
        lines.add(
            Numbers.hex(offset + at, 6)
                + "  "
                + HexFormat.ofDelimiter(" ").withUpperCase().formatHex(row));
      }
      return lines.toString();
    }
  }

  @Override
  public Dump run(Rom rom, Call call) {
    RomBytes bytes = rom.bytes();
    Numbers.within("--offset", offset, 0, bytes.size() - 1);
    Numbers.within("--length", length, 1, bytes.size() - offset);
    return new Dump(offset, SnesAddress.of(offset).toString(), length, bytes.slice(offset, length));
  }
}
