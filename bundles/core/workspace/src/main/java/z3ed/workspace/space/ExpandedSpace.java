package z3ed.workspace.space;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.rom.Rats;
import z3ed.workspace.image.Image;

/// The free bytes past the first MiB.
///
/// A run of zeros proves nothing: it may be a table of zeros. So a bank counts only if all that is
/// in it is accounted for, by a RATS tag, the hack's manifest or another editor's known place.
public final class ExpandedSpace {
  /// The size that the allocator grows a ROM to.
  static final int GROWN = 2 * RomBytes.MIB;

  /// LoROM has no address for more.
  private static final int ADDRESSABLE = 4 * RomBytes.MIB;

  /// Hand-written patches start from the low banks, so we start from the other end. Not every tool
  /// looks past 2 MiB, so that comes last.
  private static final Comparator<Range> PREFERENCE =
      Comparator.<Range>comparingInt(run ->
              run.start() < GROWN ? -(run.start() / RomBytes.BANK) : run.start() / RomBytes.BANK)
          .thenComparingInt(Range::start);

  private final BitSet paddedWithOnes = new BitSet();
  private Ranges free;

  /// Includes what growing the ROM would add.
  public ExpandedSpace(Image image, Ranges fenced) {
    RomBytes rom = image.bytes();
    Ranges spokenFor =
        Ranges.of(image.tags().stream().map(Rats::block).toList())
            .plus(fenced)
            .plus(image.codecs().requireGame().reserved(rom));
    var runs = new ArrayList<Range>();
    int end = Math.clamp(rom.size(), GROWN, ADDRESSABLE);
    for (int bank = RomBytes.MIB; bank < end; bank += RomBytes.BANK) {
      List<Range> rest =
          Ranges.of(new Range(bank, Math.min(end, bank + RomBytes.BANK))).minus(spokenFor).runs();
      if (rest.stream().allMatch(run -> rom.isAll(0, run))) {
        runs.addAll(rest);
      } else if (rest.stream().allMatch(run -> rom.isAll(0xFF, run))
          && bank + RomBytes.BANK <= rom.size()) {
        runs.addAll(rest);
        paddedWithOnes.set(bank / RomBytes.BANK);
      }
    }
    free = Ranges.of(runs).minus(image.claims(_ -> true));
  }

  /// The free bytes below `size`.
  public int freeWithin(int size) {
    return free.intersect(new Range(0, size)).size();
  }

  /// A place before `end` for `bytes` bytes, within one bank.
  Optional<Range> find(int bytes, int end) {
    return byBank(free.intersect(new Range(0, end))).stream()
        .filter(run -> run.size() >= bytes)
        .min(PREFERENCE)
        .map(run -> Range.sized(run.start(), bytes));
  }

  /// What blank is at `offset`: most tools expand with zeros, but some with 0xFF.
  int padding(int offset) {
    return paddedWithOnes.get(offset / RomBytes.BANK) ? 0xFF : 0;
  }

  void take(Range range) {
    free = free.minus(range);
  }

  void giveBack(Range block) {
    free = free.plus(block);
  }

  /// The runs of `ranges`, cut where they cross into another bank.
  static List<Range> byBank(Ranges ranges) {
    var pieces = new ArrayList<Range>();
    for (Range run : ranges.runs()) {
      for (int at = run.start(); at < run.end(); at = pieces.getLast().end()) {
        pieces.add(new Range(at, Math.min(run.end(), (at / RomBytes.BANK + 1) * RomBytes.BANK)));
      }
    }
    return pieces;
  }
}
