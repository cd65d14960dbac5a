package z3ed.dungeon.codec;

import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.Range;
import z3ed.api.RomBytes;
import z3ed.api.SnesAddress;
import z3ed.api.UserError;
import z3ed.api.rom.RomWriter;

/// The operand of an instruction that tells the game where a table is, or how long.
///
/// @param opcode the byte before it; any other means that a patch has replaced the code
/// @param plus what it holds beyond the table's address
record Operand(int at, int opcode, int size, int plus) {
  static final int LDA = 0xA9;
  static final int LDX = 0xA2;
  static final int CMP = 0xC9;
  static final int CPX = 0xE0;
  static final int LDA_LONG_X = 0xBF;
  static final int CMP_LONG_X = 0xDF;

  static Operand address(int at, int plus) {
    return new Operand(at, LDA_LONG_X, 3, plus);
  }

  static Operand word(int at, int opcode) {
    return new Operand(at, opcode, 2, 0);
  }

  static Operand bank(int at) {
    return new Operand(at, LDA, 1, 0);
  }

  Range range() {
    return Range.sized(at, size);
  }

  boolean isIntact(RomBytes rom) {
    return rom.u8(at - 1) == opcode;
  }

  /// `table` is for the error, when the instruction is gone.
  int value(RomBytes rom, String table) {
    if (!isIntact(rom)) {
      throw new UserError(
          "a patch has changed the code that reads the %s, at %s"
              .formatted(table, Numbers.hex(at - 1, 6)));
    }
    return rom.slice(range()).resized(3).u24(0);
  }

  /// The offset that it points to.
  int target(RomBytes rom, String table) {
    return new SnesAddress(value(rom, table)).offset();
  }

  void set(int value, RomWriter out) {
    out.write(at, Bytes.of(value, value >> 8, value >> 16).resized(size));
  }

  void point(int table, RomWriter out) {
    set(SnesAddress.of(table + plus).value(), out);
  }
}
