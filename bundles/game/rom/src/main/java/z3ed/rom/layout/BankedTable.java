package z3ed.rom.layout;

import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.SnesAddress;
import z3ed.api.UserError;
import z3ed.api.rom.RomWriter;

/// A table of words that lead to blocks in one bank, as for room headers, pot items and hidden
/// items. One operand says where the table is, and another names the bank. Blocks may share bytes.
public final class BankedTable {
  /// A list is records of this size, up to [#END].
  public static final int RECORD = 3;

  public static final Bytes END = Bytes.words(0xFFFF);

  private final RomBytes rom;
  private final String name;
  private final Operand tableOperand;
  private final Operand bankOperand;
  private final int start;
  private final int bank;

  /// `name` is what the blocks are, in the plural.
  public BankedTable(RomBytes rom, String name, int tableOperand, int bankOperand) {
    this.rom = rom;
    this.name = name;
    this.tableOperand = Operand.address(tableOperand, 0);
    this.bankOperand = Operand.bank(bankOperand);
    start = this.tableOperand.target(rom, name);
    bank = this.bankOperand.value(rom, name);
  }

  public int start() {
    return start;
  }

  /// Whether the blocks are in the bank of `offset`.
  public boolean leadsNear(int offset) {
    return (bank & 0x7F) == offset / RomBytes.BANK;
  }

  /// Where the block of `slot` starts.
  public int block(int slot) {
    return rom.follow(start + 2 * slot, bank);
  }

  /// The block of `slot` as a list, with its end mark.
  public Range list(int slot) {
    int first = block(slot);
    for (int at = first; (at + 1) / RomBytes.BANK == first / RomBytes.BANK; at += RECORD) {
      if (rom.u16(at) == 0xFFFF) {
        return new Range(first, at + END.size());
      }
    }
    throw new UserError("the %s at %s have no end".formatted(name, Numbers.hex(first, 6)));
  }

  public Ranges operands() {
    return Ranges.of(tableOperand.range(), bankOperand.range());
  }

  /// Nearly any bytes can be read as such `blocks`, so if all have left their `homes` they must
  /// also make sense. See [Places].
  ///
  /// @param home the table's place in the clean game
  public void checkPlaces(Range home, Ranges blocks, Ranges homes, BooleanSupplier makeSense) {
    var table = Range.sized(start, home.size());
    Range first = blocks.runs().getFirst();
    if (first.start() == table.end() && !homes.overlaps(table)) {
      // No one fault makes a table elsewhere that runs straight on into its blocks.
      Places.checkBlocks(name, blocks, Ranges.of(first));
      return;
    }
    Places.checkPointers(rom, name, table, home.start());
    Places.checkBlocks(name, blocks, homes);
    if (!blocks.overlaps(homes) && !makeSense.getAsBoolean()) {
      throw Places.astray(name, first);
    }
  }

  /// Writes the `changed` blocks where they are, if each keeps its size and no other is changed by
  /// it. Otherwise it writes nothing.
  ///
  /// @param places where each block is, by its slot
  public boolean writeInPlace(List<Range> places, Map<Integer, Bytes> changed, RomWriter out) {
    for (Map.Entry<Integer, Bytes> change : changed.entrySet()) {
      Range place = places.get(change.getKey());
      if (change.getValue().size() != place.size()) {
        return false;
      }
      for (int other = 0; other < places.size(); other++) {
        Range near = places.get(other);
        int from = Math.max(place.start(), near.start());
        int shared = Math.min(place.end(), near.end()) - from;
        if (shared > 0
            && !changed
                .getOrDefault(other, rom.slice(near))
                .has(from - near.start(), change.getValue().slice(from - place.start(), shared))) {
          return false;
        }
      }
    }
    changed.forEach((slot, bytes) -> out.write(places.get(slot).start(), bytes));
    return true;
  }

  /// Writes the table at `offset`, leading to `blocks`, which lie in one bank, and has the game
  /// read it there.
  public void write(int offset, IntStream blocks, RomWriter out) {
    int[] starts = blocks.toArray();
    out.write(
        offset, Bytes.words(IntStream.of(starts).map(at -> SnesAddress.of(at).value()).toArray()));
    if (offset != start) {
      tableOperand.point(offset, out);
    }
    if (!leadsNear(starts[0])) {
      bankOperand.set(SnesAddress.of(starts[0]).bank(), out);
    }
  }
}
