package z3ed.demo;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.SnesAddress;
import z3ed.api.rom.Header;
import z3ed.graphics.Compression;
import z3ed.graphics.Sheet;
import z3ed.overworld.TileMap;
import z3ed.rom.layout.Operand;
import z3ed.sprite.SpriteList;
import z3ed.sprite.SpriteStats;

/// An empty cartridge with the US layout: a header, the operands that lead to the tables, and
/// tables that hold nothing yet. From there the codecs can write everything else.
final class Skeleton {
  static final String TITLE = "Z3ED DEMO (NO GAME)";

  private static final int SHEET_TABLES = 0x004F80;
  private static final int MAP_POINTERS = 0x01794D;
  private static final int MAIN_SETS = 0x006073;
  private static final List<Integer> LARGE_AREAS =
      List.of(0x03, 0x05, 0x18, 0x1B, 0x1E, 0x30, 0x35);

  private final byte[] image = new byte[RomBytes.MIB];

  private Skeleton() {}

  static RomBytes build() {
    var skeleton = new Skeleton();
    skeleton.header();
    skeleton.graphics();
    skeleton.maps();
    skeleton.areas();
    skeleton.paletteAndSpriteCode();
    skeleton.spriteLists();
    OverworldTables.lay(skeleton);
    DungeonTables.lay(skeleton);
    Dungeon.lay(skeleton);
    Dialogue.lay(skeleton);
    Hero.lay(skeleton);
    return RomBytes.of(Bytes.copyOf(skeleton.image));
  }

  void put(int offset, Bytes bytes) {
    bytes.copyTo(image, offset);
  }

  /// Spare room, as the game marks it.
  void pad(int start, int end) {
    Arrays.fill(image, start, end, (byte) 0xFF);
  }

  /// An instruction whose operand, at `operand`, leads to `table`.
  void load(int opcode, int operand, int table) {
    put(
        operand - 1,
        Bytes.of(opcode)
            .concat(
                SnesAddress.of(table)
                    .bytes()
                    .resized(
                        opcode == Operand.LDA_LONG_X || opcode == Operand.CMP_LONG_X ? 3 : 2)));
  }

  private void header() {
    put(
        Header.START,
        Bytes.utf8("%-21s".formatted(TITLE))
            .concat(Bytes.of(0x20, 0x02, 0x0A, 0x03, 0x01, 0x00, 0x00)));
    // Every vector leads to STP, so an emulator halts at once.
    put(0x7FE0, Bytes.words(IntStream.generate(() -> 0x8000).limit(16).toArray()));
    put(0, Bytes.of(0xDB));
  }

  private void graphics() {
    int blank3bpp = 0x08B800;
    pad(blank3bpp, 0x0C4000);
    Bytes stream = Compression.GRAPHICS.encode(Bytes.EMPTY.resized(0x600));
    put(blank3bpp, stream.concat(Compression.GRAPHICS.encode(Bytes.EMPTY.resized(0x800))));
    for (int id = 0; id < Sheet.COUNT; id++) {
      int compressed = blank3bpp + (Sheet.bitsPerPixel(id) == 2 ? stream.size() : 0);
      Bytes address =
          SnesAddress.of(id >= 0x73 && id <= 0x7E ? 0x087000 + 0x600 * (id - 0x73) : compressed)
              .bytes();
      for (int table = 0; table < 3; table++) {
        put(SHEET_TABLES + table * Sheet.COUNT + id, address.slice(2 - table, 1));
      }
    }
    for (int table = 0; table < 3; table++) {
      load(Operand.LDA_Y, 0x006790 + 5 * table, SHEET_TABLES + table * Sheet.COUNT);
    }
    load(Operand.LDA_Y, 0x006237, MAIN_SETS);
    load(Operand.LDA_Y, 0x006246, 0x005D97);
    load(Operand.LDA_Y, 0x0061BC, 0x005B57);
    for (int set = 0x20; set <= 0x24; set++) {
      // Sheet n goes in slot n.
      put(MAIN_SETS + 8 * set, Bytes.generate(8, slot -> slot));
    }
  }

  private void maps() {
    int blank = 0x058000;
    pad(blank, 0x05FE70);
    pad(0x060000, 0x064120);
    Stream.of(0x01B3F0, 0x01E7F0, 0x0233F0, 0x0267F0).forEach(end -> pad(end, end + 16));
    put(blank, Compression.MAPS.encode(Bytes.EMPTY.resized(256)));
    for (int pointer = 0; pointer < 2 * TileMap.COUNT; pointer++) {
      put(MAP_POINTERS + 3 * pointer, SnesAddress.of(blank).bytes());
    }
    for (int routine : List.of(0x01759E, 0x0177E4)) {
      for (int half = 0; half < 2; half++) {
        load(Operand.LDA_LONG_X, routine + 0x2B * half, MAP_POINTERS + 3 * TileMap.COUNT * half);
        load(
            Operand.LDA_LONG_X,
            routine + 0x2B * half + 6,
            MAP_POINTERS + 3 * TileMap.COUNT * half + 1);
      }
    }
    List<Integer> tile32s = List.of(0x018000, 0x01B400, 0x020000, 0x023400);
    List<Integer> operands = List.of(0, 7, 14, 21, 28, 46);
    for (int corner = 0; corner < 4; corner++) {
      for (int plus = 0; plus < 6; plus++) {
        load(
            Operand.LDA_LONG_X,
            0x0176AC + 0x40 * corner + operands.get(plus),
            tile32s.get(corner) + plus);
      }
    }
    load(Operand.LDA_LONG_X, 0x017457, 0x078000);
    put(0x017D28, Bytes.of(0x0F));
  }

  private void areas() {
    put(0x0125EC, Bytes.generate(64, map -> map));
    put(0x01788D, Bytes.generate(0x80, _ -> 1));
    for (int parent : LARGE_AREAS) {
      for (int map : List.of(parent, parent + 1, parent + 8, parent + 9)) {
        put(0x0125EC + map, Bytes.of(parent));
        put(0x01788D + map, Bytes.of(0));
        put(0x01788D + 0x40 + map, Bytes.of(0));
      }
    }
  }

  private void spriteLists() {
    int emptyList = 0x04CB41;
    int roomPointers = 0x04D62E;
    pad(emptyList, 0x04EC9F);
    // A room's list has one byte before it. Its end mark is the areas' empty list.
    put(emptyList, Bytes.of(0));
    put(0x04C881, Bytes.words(IntStream.generate(() -> 0xCB42).limit(64 + 2 * 144).toArray()));
    put(
        roomPointers,
        Bytes.words(IntStream.generate(() -> 0xCB41).limit(SpriteList.ROOMS).toArray()));
    Map.of(0x04C4F0, 0x04C881, 0x04C504, 0x04C901, 0x04C4FA, 0x04CA21)
        .forEach((operand, table) -> {
          load(Operand.LDA_Y, operand, table);
          load(Operand.LDA_Y, operand + 5, table + 1);
        });
    load(Operand.LDA_Y, 0x04C298, roomPointers);
  }

  private void paletteAndSpriteCode() {
    for (int grass :
        List.of(0x05FEA9, 0x075625, 0x075645, 0x05FEB3, 0x07564F, 0x075640, 0x05FE75)) {
      put(grass - 1, Bytes.of(Operand.LDX));
    }
    List<Integer> operands =
        List.of(0x6B824, 0x6B82A, 0x6B842, 0x6B864, 0x6B830, 0x6B848, 0x6B836, 0x6B83C);
    for (int table = 0; table < operands.size(); table++) {
      load(Operand.LDA_Y, operands.get(table), 0x06B080 + table * SpriteStats.COUNT);
    }
  }
}
