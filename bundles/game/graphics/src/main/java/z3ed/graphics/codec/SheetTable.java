package z3ed.graphics.codec;

import java.util.List;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.SnesAddress;
import z3ed.api.UserError;
import z3ed.api.rom.RomWriter;
import z3ed.graphics.Compression;
import z3ed.graphics.Planar;
import z3ed.graphics.Sheet;

/// Where the sheets lie. Three parallel tables hold the low, high and bank byte of their addresses.
public final class SheetTable {
  private static final List<Integer> OPERANDS = List.of(0x00679A, 0x006795, 0x006790);

  /// With the longer tables of an optional patch of ZScream's.
  static final Ranges HOMES = Ranges.of(Range.sized(0x004F46, 3 * 247));

  private final RomBytes rom;
  private final List<Integer> tables;

  public SheetTable(RomBytes rom) {
    this.rom = rom;
    tables = OPERANDS.stream().map(operand -> rom.follow(operand, 0)).toList();
  }

  static int planarSize(int id) {
    return Planar.size(Sheet.height(id), Sheet.bitsPerPixel(id));
  }

  /// The bytes that hold a sheet. Throws [UserError] if they are damaged.
  public Range place(int id) {
    try {
      int address =
          rom.u8(tables.get(0) + id)
              | (rom.u8(tables.get(1) + id) << 8)
              | (rom.u8(tables.get(2) + id) << 16);
      int start = new SnesAddress(address).offset();
      return Sheet.isCompressed(id)
          ? Compression.GRAPHICS.measure(rom, start, planarSize(id))
          : within(rom, Range.sized(start, planarSize(id)));
    } catch (UserError e) {
      throw e.in("sheet " + Numbers.hex(id, 2));
    }
  }

  /// Throws [UserError] if `range` runs past the end of the file.
  static Range within(RomBytes rom, Range range) {
    var _ = rom.u8(range.end() - 1);
    return range;
  }

  Ranges pointers() {
    return Ranges.of(tables.stream().map(table -> Range.sized(table, Sheet.COUNT)).toList());
  }

  void point(int id, int offset, RomWriter out) {
    Bytes address = SnesAddress.of(offset).bytes();
    for (int i = 0; i < tables.size(); i++) {
      out.write(tables.get(i) + id, address.slice(i, 1));
    }
  }
}
