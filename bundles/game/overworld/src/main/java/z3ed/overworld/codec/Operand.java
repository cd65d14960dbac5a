package z3ed.overworld.codec;

import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.UserError;

/// The operand at `at`, which follows `opcode` unless a patch has been there.
record Operand(int opcode, int at) {
  boolean isIntact(RomBytes rom) {
    return rom.u8(at - 1) == opcode;
  }

  /// Returns `at`. Throws [UserError] if the code that reads `what` is not the game's.
  int require(RomBytes rom, String what) {
    if (!isIntact(rom)) {
      throw new UserError(
          "a patch has changed the code that reads %s, at %s"
              .formatted(what, Numbers.hex(at - 1, 6)));
    }
    return at;
  }
}
