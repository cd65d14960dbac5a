package z3ed.dungeon.codec;

import java.util.List;
import java.util.stream.IntStream;
import z3ed.api.Range;
import z3ed.api.RomBytes;
import z3ed.rom.layout.Operand;

/// How a [RoomTable] is stored.
///
/// @param home its place in the clean game, which it fills
/// @param row the bytes of a row, or 0 if each runs to an end mark
/// @param addresses the operands that lead to it
/// @param length the operand with its size, less `lengthShort`
/// @param copied how many bytes the game copies to RAM, by pages that each have one of the
///   `addresses`; 0 if it reads the ROM
/// @param editorsRead the most bytes that other editors cope with
/// @param outgrown what they would misread beyond that
record TableFormat(
    String name,
    Range home,
    int row,
    List<Operand> addresses,
    Operand length,
    int lengthShort,
    int copied,
    int editorsRead,
    String outgrown) {

  static final int PAGE = 128;

  static final TableFormat CHESTS =
      new TableFormat(
          "chest records",
          Range.sized(0x00E96E, 504),
          3,
          List.of(
              Operand.address(0x00EBFB, 0),
              Operand.address(0x00EC0A, 2),
              Operand.address(0x00EC10, 0)),
          Operand.word(0x00EBF6, Operand.CPX),
          0,
          0,
          504,
          "a 169th chest");
  static final TableFormat BLOCKS =
      new TableFormat(
          "push blocks",
          Range.sized(0x0271DE, 396),
          4,
          pages(0x015AFA, 4),
          Operand.word(0x008896, Operand.CMP),
          0,
          4 * PAGE,
          396,
          "a 100th push block");
  static final TableFormat TORCHES =
      new TableFormat(
          "torches",
          Range.sized(0x02736A, 288),
          0,
          pages(0x015B16, 3),
          Operand.word(0x0088C1, Operand.CPX),
          0,
          3 * PAGE,
          288,
          "a moved table of torches");
  static final TableFormat PITS =
      new TableFormat(
          "rooms whose pits hurt",
          Range.sized(0x00190C, 114),
          2,
          List.of(new Operand(0x0394AB, Operand.CMP_LONG_X, 3, 0)),
          Operand.word(0x0394A6, Operand.LDX),
          2,
          0,
          256,
          "a 129th room whose pits hurt");

  private static List<Operand> pages(int first, int count) {
    return IntStream.range(0, count)
        .mapToObj(page -> Operand.address(first + 7 * page, PAGE * page))
        .toList();
  }

  /// The most bytes that the game can read.
  int most() {
    return copied == 0 ? RomBytes.BANK : copied;
  }
}
