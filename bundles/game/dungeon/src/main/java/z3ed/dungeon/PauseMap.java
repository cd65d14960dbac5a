package z3ed.dungeon;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;

/// The map that the game shows of a dungeon.
///
/// @param floors from the lowest up
public record PauseMap(List<Floor> floors, OptionalInt bossRoom) {
  private static final int FLOOR_COUNTS = 0x0575D9;
  private static final int POINTERS = 0x057605;
  private static final int BANK = 0x0A;
  private static final int BOSS_ROOMS = 0x056807;
  private static final int NO_ROOM = 0x0F;

  /// A room's place on a floor's grid.
  public record Cell(int room, int column, int row) {}

  /// One floor.
  ///
  /// @param number 0 is the ground floor, and -1 the first basement
  public record Floor(int number, List<Cell> cells) {
    /// The grid's width and height.
    public static final int SIDE = 5;

    /// As the game writes it: `1F`, `B2`.
    public static String name(int number) {
      return number < 0 ? "B" + -number : (number + 1) + "F";
    }

    public String name() {
      return name(number);
    }

    public List<Integer> rooms() {
      return cells.stream().map(Cell::room).toList();
    }
  }

  public static PauseMap of(RomBytes rom, int dungeon) {
    int counts =
        rom.u8(FLOOR_COUNTS + 2 * Numbers.within("a dungeon", dungeon, 0, Dungeons.COUNT - 1));
    var floors = new ArrayList<Floor>();
    for (int number = -(counts & 15); number < counts >> 4; number++) {
      int grid = rom.follow(POINTERS + 2 * dungeon, BANK) + floors.size() * Floor.SIDE * Floor.SIDE;
      var cells = new ArrayList<Cell>();
      for (int i = 0; i < Floor.SIDE * Floor.SIDE; i++) {
        if (rom.u8(grid + i) != NO_ROOM) {
          cells.add(new Cell(rom.u8(grid + i), i % Floor.SIDE, i / Floor.SIDE));
        }
      }
      floors.add(new Floor(number, List.copyOf(cells)));
    }
    int boss = rom.u16(BOSS_ROOMS + 2 * dungeon);
    return new PauseMap(
        List.copyOf(floors), boss == NO_ROOM ? OptionalInt.empty() : OptionalInt.of(boss));
  }
}
