package z3ed.rom;

import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import z3ed.api.Range;
import z3ed.api.RomBytes;
import z3ed.api.SnesAddress;
import z3ed.api.command.Table;
import z3ed.api.workspace.ChangedBytes;
import z3ed.api.workspace.ChangedBytes.Holds;
import z3ed.api.workspace.ChangedEntry;

/// The bytes that differ, for `rom diff --bytes`.
public final class ByteListing {
  private static final int MOST_SHOWN = 100;

  /// LoROM has no address for what lies past this.
  private static final int MAPPED = 4 * RomBytes.MIB;

  private ByteListing() {}

  /// [ChangedBytes], with the SNES address of the first.
  public record Run(int start, int end, @Nullable String snes, Holds holds, @Nullable String kind) {
    static Run of(ChangedBytes bytes) {
      int start = bytes.range().start();
      String snes = start < MAPPED ? SnesAddress.of(start).toString() : null;
      return new Run(start, bytes.range().end(), snes, bytes.holds(), bytes.kind());
    }

    String what() {
      return switch (holds) {
        case DATA -> String.valueOf(kind);
        case MOVED -> "moved data (" + kind + ")";
        case RAW -> ChangedEntry.RAW_KIND;
        case BOOKKEEPING -> "bookkeeping";
      };
    }
  }

  /// The totals, and then the runs.
  static String text(List<Run> runs, boolean all) {
    var sizes = new LinkedHashMap<String, IntSummaryStatistics>();
    var table = new Table("OFFSETS", "SNES", "BYTES", "HOLDS");
    int shown = all ? runs.size() : Math.min(runs.size(), MOST_SHOWN);
    for (Run run : runs) {
      sizes
          .computeIfAbsent(run.what(), _ -> new IntSummaryStatistics())
          .accept(run.end() - run.start());
    }
    for (Run run : runs.subList(0, shown)) {
      var range = new Range(run.start(), run.end());
      table.row(range, run.snes(), range.size(), run.what());
    }
    var totals = new Table("BYTES", "RANGES", "HOLD");
    sizes.forEach((what, size) -> totals.row(size.getSum(), size.getCount(), what));
    return totals
        + "\n\n"
        + table
        + (shown < runs.size()
            ? "\n... and %d more: --all lists them, and --entry narrows them"
                .formatted(runs.size() - shown)
            : "");
  }
}
