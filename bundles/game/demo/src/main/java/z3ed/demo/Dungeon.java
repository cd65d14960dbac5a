package z3ed.demo;

import static z3ed.dungeon.Door.Wall.EAST;
import static z3ed.dungeon.Door.Wall.NORTH;
import static z3ed.dungeon.Door.Wall.SOUTH;
import static z3ed.dungeon.Door.Wall.WEST;
import static z3ed.dungeon.RoomObject.BIG_CHEST;
import static z3ed.dungeon.RoomObject.CHEST;

import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.SnesAddress;
import z3ed.api.rom.Key;
import z3ed.api.rom.Transaction;
import z3ed.dungeon.Camera;
import z3ed.dungeon.Door;
import z3ed.dungeon.Entrance;
import z3ed.palette.Palette;
import z3ed.palette.PaletteGroup;
import z3ed.palette.SnesColor;

/// The demo's two dungeons. Their rooms have the game's numbers, so that the default names fit.
final class Dungeon {
  private static final DungeonTiles TILES = new DungeonTiles();

  private static final int SEWERS = 0;
  private static final int PALACE = 2;

  private static final int PALETTE_SETS = 0x075460;
  private static final int PALETTE_OFFSETS = 0x0DEC4B;
  private static final int PALETTES = 20;

  private static final int PAUSE_MAPS = 0x057039;
  private static final int NO_ROOM = 0x0F;

  // Doors.
  private static final int OPEN = 0x00;
  private static final int GRAND_EXIT = 0x0A;
  private static final int EXIT = 0x0E;
  private static final int SHUTTER = 0x18;
  private static final int KEY = 0x1C;
  private static final int BIG_KEY = 0x1E;
  private static final int BOMBABLE = 0x2E;

  // Objects. The size of an area is 4 * width + height.
  private static final int STATUE = 0x11D;
  private static final int BRAZIER = 0x11C;
  private static final int PILLARS_DOWN = 0x075;
  private static final int PILASTERS = 0x005;
  private static final int CARPET_DOWN = 0x070;
  private static final int MOSAIC = 0x0C5;
  private static final int WATER = 0x0C8;
  private static final int PIT = 0x0A4;
  private static final int SPIKES = 0x0DE;
  private static final int FIXED_BLOCK = 0x134;
  private static final int TABLE = 0x0DD;
  private static final int STAIRS_UP = 0x12D;
  private static final int STAIRS_DOWN = 0x12E;

  // Sprites.
  private static final int POPO = 0x4E;
  private static final int ARMOS_KNIGHT = 0x53;
  private static final int RAT = 0x6D;
  private static final int ROPE = 0x6E;
  private static final int KEESE = 0x6F;
  private static final int GREEN_EYEGORE = 0x83;
  private static final int STALFOS = 0xA7;

  private Dungeon() {}

  static void lay(Skeleton skeleton) {
    TILES.lay(skeleton);
    Walls.lay(skeleton);
    skeleton.put(PALETTE_SETS, Bytes.generate(4 * 41, i -> i % 4 == 0 ? i / 4 % PALETTES * 2 : 0));
    skeleton.put(
        PALETTE_OFFSETS, Bytes.words(IntStream.range(0, PALETTES).map(i -> 180 * i).toArray()));
    pauseMap(
        skeleton,
        SEWERS,
        0x11,
        PAUSE_MAPS,
        NO_ROOM,
        Map.of(12, 0x05, 25 + 7, 0x02, 25 + 11, 0x11, 25 + 12, 0x12));
    pauseMap(
        skeleton,
        PALACE,
        0x20,
        PAUSE_MAPS + 50,
        0xC8,
        Map.of(12, 0xA9, 16, 0xB8, 17, 0xB9, 18, 0xBA, 22, 0xC9, 25 + 12, 0xC8));
  }

  /// A map of two floors. `rooms` are by their cell, counted from the lower floor's top left.
  private static void pauseMap(
      Skeleton skeleton, int dungeon, int floors, int at, int boss, Map<Integer, Integer> rooms) {
    skeleton.put(0x0575D9 + 2 * dungeon, Bytes.words(floors));
    skeleton.put(0x057605 + 2 * dungeon, SnesAddress.of(at).bytes().resized(2));
    skeleton.put(0x056807 + 2 * dungeon, Bytes.words(boss));
    skeleton.put(at, Bytes.generate(50, cell -> rooms.getOrDefault(cell, NO_ROOM)));
  }

  static void writeTo(Transaction tx) {
    TILES.writeTo(tx);
    for (Key<Palette> key : PaletteGroup.DUNGEON_MAIN.keys()) {
      // Both halves of a row are the same, so a tile looks alike in any slot.
      tx.put(
          key,
          tx.get(key)
              .map((i, _) ->
                  SnesColor.ofRgb(
                      Masonry.color(key.id(), 2 + i / 15, Math.max(1, (i % 15 + 1) % 8)))));
    }
    Stream.concat(sewers(), palace()).forEach(room -> room.writeTo(tx));
    entrance(tx, Entrance.key(0x02), SEWERS, 0x12, 5);
    entrance(tx, Entrance.key(0x08), PALACE, 0xC9, 4);
  }

  /// In the middle of the room's south wall.
  private static void entrance(
      Transaction tx, Key<Entrance> key, int dungeon, int room, int layout) {
    int x = 248;
    int y = 472;
    tx.put(
        key, new Entrance(room, x, y, 0, dungeon, 0, 0x11, 0, 1, 0, 0, 0, Camera.on(x, y, layout)));
  }

  private static Stream<RoomPlan> sewers() {
    return Stream.of(
        new RoomPlan(0x12, 5, 0)
            .says(Dialogue.DOORMAT)
            .door(KEY, NORTH, 2)
            .door(BOMBABLE, WEST, 0)
            .door(OPEN, NORTH, 6)
            .door(OPEN, NORTH, 8)
            .door(EXIT, SOUTH, 7)
            .door(Door.EXIT_MARKER, SOUTH, 7)
            .put(CARPET_DOWN, 3, 30, 42)
            .put(BRAZIER, 0, 24, 42, 36, 42)
            .put(STATUE, 0, 26, 53, 36, 53)
            .put(TABLE, 5, 13, 10)
            .put(WATER, 5, 8, 48, 48, 48)
            .put(MOSAIC, 5, 44, 12)
            .pots(0x0B, 6, 8, 8, 8, 6, 24)
            .pots(0x01, 24, 8, 24, 10)
            .torches(true, 42, 8, 52, 8)
            .chest(CHEST, 0x12, 22, 22)
            .enemies(RAT, 10, 20, 20, 16)
            .enemies(KEESE, 48, 18)
            .withKey(),
        new RoomPlan(0x11, 1, 0)
            .door(BOMBABLE, EAST, 6)
            .door(OPEN, WEST, 8)
            .put(WATER, 7, 12, 24, 12, 28)
            .put(PILLARS_DOWN, 4, 40, 22, 54, 22)
            .put(0xFC8, 0, 46, 30)
            .chest(CHEST, 0x28, 12, 10)
            .chest(CHEST, 0x44, 18, 10)
            .pots(0x0A, 38, 8, 40, 8, 38, 10)
            .pots(0x09, 6, 56, 8, 56)
            .enemies(RAT, 46, 20, 48, 42, 10, 48)
            .enemies(ROPE, 22, 18),
        new RoomPlan(0x02, 7, 0)
            .says(Dialogue.RIDDLE)
            .door(KEY, SOUTH, 8)
            .put(WATER, 13, 6, 28, 14, 28, 34, 28, 42, 28)
            .put(MOSAIC, 3, 30, 24)
            .put(PILASTERS, 2, 8, 4, 42, 4)
            .put(PIT, 4, 10, 44)
            .stairs(STAIRS_DOWN, 30, 12, 0x05)
            .torches(false, 26, 13, 36, 13)
            .blocks(30, 42, 32, 42)
            .put(FIXED_BLOCK, 0, 28, 40, 34, 40, 28, 42, 34, 42)
            .pots(0x0C, 56, 8, 54, 8, 56, 10)
            .enemies(ROPE, 14, 16, 48, 18)
            .enemies(KEESE, 40, 50),
        new RoomPlan(0x05, 6, 2)
            .door(OPEN, NORTH, 6)
            .door(KEY, NORTH, 8)
            .stairs(STAIRS_UP, 30, 8, 0x02)
            .put(PILASTERS, 2, 8, 4, 42, 4)
            .put(MOSAIC, 9, 26, 14)
            .put(STATUE, 0, 26, 8, 36, 8)
            .torches(true, 8, 10, 54, 10)
            .put(WATER, 9, 10, 46)
            .put(CARPET_DOWN, 1, 46, 42)
            .chest(CHEST, 0x17, 47, 52)
            .blocks(42, 50, 52, 50)
            .pots(0x0B, 6, 22, 6, 24, 8, 24)
            .pots(0x08, 24, 56, 22, 56)
            .enemies(RAT, 18, 16, 44, 20)
            .enemies(KEESE, 10, 42, 54, 44));
  }

  private static Stream<RoomPlan> palace() {
    return Stream.of(
        new RoomPlan(0xC9, 4, 1)
            .door(OPEN, NORTH, 1)
            .door(OPEN, NORTH, 7)
            .door(GRAND_EXIT, SOUTH, 7)
            .door(Door.EXIT_MARKER, SOUTH, 7)
            .put(CARPET_DOWN, 3, 30, 40, 30, 8)
            .put(0x039, 2, 10, 44, 40, 44)
            .put(BRAZIER, 0, 24, 10, 36, 10)
            .put(MOSAIC, 5, 10, 12, 46, 12)
            .pots(0x01, 6, 40, 8, 40)
            .pots(0x0B, 56, 40, 54, 40)
            .enemies(POPO, 14, 16, 50, 16, 22, 20),
        new RoomPlan(0xB9, 7, 1)
            .door(KEY, NORTH, 1)
            .door(OPEN, SOUTH, 7)
            .door(OPEN, WEST, 1)
            .door(OPEN, EAST, 8)
            .put(CARPET_DOWN, 11, 30, 9)
            .put(PIT, 8, 10, 12, 42, 12, 10, 42, 42, 42)
            .put(PILLARS_DOWN, 2, 26, 10, 36, 10, 26, 40, 36, 40)
            .put(PILASTERS, 2, 8, 4, 42, 4)
            .torches(true, 6, 27, 6, 37, 56, 27, 56, 37)
            .enemies(STALFOS, 18, 32, 44, 32)
            .enemies(KEESE, 16, 18, 48, 48),
        new RoomPlan(0xB8, 1, 1)
            .door(SHUTTER, WEST, 7)
            .door(OPEN, EAST, 7)
            .tag(0x09)
            .put(MOSAIC, 9, 10, 10)
            .put(SPIKES, 12, 6, 22, 18, 22, 38, 44, 50, 44)
            .chest(CHEST, 0x32, 15, 13)
            .put(STATUE, 0, 8, 52, 22, 52, 47, 10)
            .blocks(46, 44, 48, 44)
            .pots(0x07, 38, 56, 56, 56)
            .enemies(GREEN_EYEGORE, 14, 44)
            .enemies(POPO, 42, 20, 52, 20, 46, 36),
        new RoomPlan(0xBA, 4, 1)
            .door(OPEN, WEST, 2)
            .door(OPEN, NORTH, 8)
            .put(WATER, 14, 24, 10)
            .put(TABLE, 9, 28, 45)
            .chest(CHEST, 0x33, 10, 12)
            .torches(false, 8, 20, 14, 20)
            .pots(0x08, 56, 8, 54, 8, 56, 10)
            .pots(0x09, 56, 56, 54, 56)
            .enemies(STALFOS, 18, 44, 42, 52, 48, 16),
        new RoomPlan(0xA9, 4, 1)
            .door(KEY, SOUTH, 7)
            .door(BIG_KEY, NORTH, 7)
            .put(MOSAIC, 10, 8, 42, 44, 42)
            .put(CARPET_DOWN, 2, 30, 14)
            .chest(BIG_CHEST, 0x0B, 12, 46)
            .chest(CHEST, 0x25, 49, 47)
            .stairs(STAIRS_UP, 30, 8, 0xC8)
            .put(0x03D, 2, 10, 12, 40, 12)
            .enemies(GREEN_EYEGORE, 24, 48, 38, 48)
            .enemies(STALFOS, 18, 20, 44, 20),
        new RoomPlan(0xC8, 7, 2)
            .says(Dialogue.THIEF)
            .put(MOSAIC, 15, 16, 14, 32, 14, 16, 30, 32, 30)
            .put(BRAZIER, 0, 9, 11, 51, 11, 9, 45, 51, 45)
            .put(0x036, 7, 9, 4)
            .stairs(STAIRS_DOWN, 30, 52, 0xA9)
            .enemies(ARMOS_KNIGHT, 22, 22, 30, 22, 40, 22, 22, 32, 30, 32, 40, 32));
  }
}
