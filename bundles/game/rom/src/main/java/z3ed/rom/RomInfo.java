package z3ed.rom;

import java.util.List;
import picocli.CommandLine.Command;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.command.Call;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.command.Table;
import z3ed.api.command.Verb;
import z3ed.api.rom.Header;
import z3ed.api.rom.Rom;

@Verb("rom info")
@Command(description = "Say what the ROM is. Size and checksums leave out a copier header.")
public final class RomInfo implements Query<RomInfo.Identity> {
  /// What a ROM is.
  ///
  /// @param clean whether it is a release of the game, byte for byte
  /// @param supported whether z3ed can read and edit its data
  public record Identity(
      String title,
      int size,
      String region,
      int revision,
      String layout,
      boolean clean,
      boolean supported,
      List<String> traits,
      String sha256,
      String crc32,
      int checksum,
      boolean checksumOk,
      boolean copierHeader)
      implements Report {
    @Override
    public String text() {
      var table =
          new Table()
              .row("Title", title)
              .row("Game", game() + (supported ? "" : "; z3ed edits only the US version"))
              .row("Region", region + ", revision " + revision)
              .row("Size", Numbers.size(size) + (copierHeader ? ", after a copier header" : ""))
              .row(
                  "Checksum",
                  Numbers.hex(checksum, 4)
                      + (checksumOk ? " (right)" : " (wrong; normal in a hack)"))
              .row("CRC32", crc32)
              .row("SHA-256", sha256);
      return (traits.isEmpty() ? table : table.row("Traits", String.join(", ", traits))).toString();
    }

    private String game() {
      return clean
          ? "the clean %s game".formatted(layout)
          : "%s layout, not a clean release that z3ed knows".formatted(layout);
    }
  }

  @Override
  public Identity run(Rom rom, Call call) {
    RomBytes bytes = rom.bytes();
    var header = new Header(bytes);
    Layout layout = Layout.of(bytes);
    return new Identity(
        header.title(),
        bytes.size(),
        Layout.region(bytes),
        header.revision(),
        layout.title,
        Layout.cleanRelease(bytes).isPresent(),
        layout == Layout.US,
        Trait.of(bytes).stream().map(trait -> trait.title).toList(),
        bytes.sha256(),
        bytes.crc32(),
        header.checksum(),
        header.checksumOk(),
        call.romFile().copierHeader().size() > 0);
  }
}
