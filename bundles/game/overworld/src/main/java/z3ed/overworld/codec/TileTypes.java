package z3ed.overworld.codec;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import z3ed.api.RomBytes;
import z3ed.overworld.Tile16;
import z3ed.overworld.Tile8;
import z3ed.rom.layout.Operand;

/// What the game takes tiles for, from tables that z3ed only reads.
public final class TileTypes {
  private static final Operand TYPES = Operand.address(0x00086F, 0);
  private static final int DOOR_LEFTS = 0x0DB8BF;
  private static final int DOOR_RIGHTS = 0x0DB917;
  private static final int DOORS = 44;

  /// The top right tiles of the doors that open when Link walks up: a house's, and two big ones.
  private static final Set<Integer> SHUT_DOORS = Set.of(0x0E9, 0x149, 0x169);

  private TileTypes() {}

  private static int number(Tile8 tile) {
    return tile.tile() & 0x1FF;
  }

  /// What each of the four tiles is to Link, in reading order.
  public static List<Integer> of(RomBytes rom, Tile16 tile16) {
    int table = TYPES.target(rom, "types of tiles");
    return tile16.corners().stream()
        .map(tile -> {
          int type = rom.u8(table + number(tile));
          // A slope that is flipped faces the other way.
          return type >= 0x10 && type <= 0x1B && tile.flipX() ? type | 1 : type;
        })
        .toList();
  }

  /// Whether the game looks for an entrance when Link stands on it.
  public static boolean isDoor(RomBytes rom, Tile16 tile16) {
    return SHUT_DOORS.contains(number(tile16.topRight()))
        || IntStream.range(0, DOORS)
            .anyMatch(i ->
                rom.u16(DOOR_LEFTS + 2 * i) == number(tile16.bottomLeft())
                    && rom.u16(DOOR_RIGHTS + 2 * i) == number(tile16.bottomRight()));
  }
}
