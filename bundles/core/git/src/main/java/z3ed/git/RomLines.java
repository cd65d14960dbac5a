package z3ed.git;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import z3ed.api.Numbers;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.Text;
import z3ed.api.command.Call;
import z3ed.api.rom.Decoded;
import z3ed.api.rom.Entry;
import z3ed.api.rom.Game;
import z3ed.api.rom.Header;
import z3ed.api.rom.Rats;
import z3ed.api.rom.RomCodec;
import z3ed.api.workspace.ChangedEntry;
import z3ed.api.workspace.EntryText;
import z3ed.api.workspace.RomFile;

/// A ROM as text for git to compare. A diff shows lines out of their context, so each names its
/// entry.
final class RomLines {
  /// Starts the line that names a kind of entry, which git repeats over each hunk.
  static final String HEADING = "# ";

  private static final Pattern GRID_ROW = Pattern.compile(" *- (\\p{XDigit}+(?: \\p{XDigit}+)++)");
  private static final int ROW = 16;

  private final RomBytes rom;
  private final Call call;
  private final List<String> lines = new ArrayList<>();
  private Ranges explained = Ranges.of(Header.SIZE_BYTE, Header.CHECKSUM);

  RomLines(RomFile file, Call call) {
    rom = file.bytes();
    this.call = call;
    if (file.copierHeader().size() > 0) {
      lines.add("copier header, CRC-32 " + file.copierHeader().crc32());
    }
  }

  List<String> all() {
    for (RomCodec<?> codec : call.services(RomCodec.class)) {
      lines.add(HEADING + codec.name());
      try {
        call.service(Game.class).requireSupported(rom);
        addEntries(codec);
      } catch (RuntimeException e) {
        // A codec that trips over a hack must not end the whole log.
        lines.add("among the raw bytes, as they cannot be read: " + e.getMessage());
      }
    }
    addRawBytes();
    return lines;
  }

  private <V extends Record> void addEntries(RomCodec<V> codec) {
    Decoded<V> decoded = codec.open(rom);
    Ranges claims = decoded.claims();
    List<Entry<V>> entries =
        decoded.keys().stream().map(key -> new Entry<>(key, decoded.read(key))).toList();
    String yaml =
        Text.decode(call.service(EntryText.class).write(entries, "rom.yaml", call), codec.name());
    Iterator<Entry<V>> next = entries.iterator();
    String title = "";
    int row = 0;
    // The first line gives the format's version. Each other one that is not indented starts an
    // entry.
    for (String line : yaml.lines().skip(1).toList()) {
      Matcher cells = GRID_ROW.matcher(line);
      if (cells.matches()) {
        lines.add(title + "row " + row++ + ": " + cells.group(1));
        continue;
      }
      row = 0;
      if (line.isEmpty() || line.startsWith(" ")) {
        lines.add(title + line.strip());
      } else {
        title = codec.title(next.next().key(), call.names()) + " | ";
      }
    }
    explained = explained.plus(claims);
  }

  /// Blank rows are left out, so neither growth nor the place that data has left shows.
  private void addRawBytes() {
    lines.add(HEADING + ChangedEntry.RAW_KIND);
    List<Range> tags =
        Rats.scan(rom).stream()
            .filter(Rats::ours)
            .map(tag -> Range.sized(tag.block().start(), Rats.OVERHEAD))
            .toList();
    for (Range run :
        Ranges.of(new Range(0, rom.size())).minus(explained).minus(Ranges.of(tags)).runs()) {
      for (int at = run.start(); at < run.end(); at += ROW - at % ROW) {
        var row = new Range(at, Math.min(run.end(), at + ROW - at % ROW));
        if (!rom.isBlank(row)) {
          lines.add("raw " + Numbers.hex(at, 6) + " | " + rom.slice(row));
        }
      }
    }
  }
}
