package z3ed.rom.layout;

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
public record Operand(int at, int opcode, int size, int plus) {
  public static final int LDA = 0xA9;
  public static final int LDX = 0xA2;
  public static final int CMP = 0xC9;
  public static final int CPX = 0xE0;
  public static final int LDA_X = 0xBD;
  public static final int LDA_Y = 0xB9;
  public static final int CMP_X = 0xDD;
  public static final int LDA_LONG_X = 0xBF;
  public static final int CMP_LONG_X = 0xDF;

  public static Operand address(int at, int plus) {
    return new Operand(at, LDA_LONG_X, 3, plus);
  }

  public static Operand word(int at, int opcode) {
    return new Operand(at, opcode, 2, 0);
  }

  public static Operand bank(int at) {
    return new Operand(at, LDA, 1, 0);
  }

  public Range range() {
    return Range.sized(at, size);
  }

  public boolean isIntact(RomBytes rom) {
    return rom.u8(at - 1) == opcode;
  }

  /// `table` is for the error, when the instruction is gone.
  public int value(RomBytes rom, String table) {
    if (!isIntact(rom)) {
      throw changed(table);
    }
    return rom.slice(range()).resized(3).u24(0);
  }

  /// The refusal of code that is no longer the game's.
  public UserError changed(String table) {
    return new UserError(
        "a patch has changed the code that reads the %s, at %s"
            .formatted(table, Numbers.hex(at - 1, 6)));
  }

  /// The offset that it points to.
  public int target(RomBytes rom, String table) {
    return new SnesAddress(value(rom, table)).offset();
  }

  /// The offset that a word points to, within `bank`.
  public int target(RomBytes rom, int bank, String table) {
    return new SnesAddress((bank << 16) | value(rom, table)).offset();
  }

  public void set(int value, RomWriter out) {
    out.write(at, Bytes.of(value, value >> 8, value >> 16).resized(size));
  }

  public void point(int table, RomWriter out) {
    set(SnesAddress.of(table + plus).value(), out);
  }
}
