package z3ed.overworld.commands;

import z3ed.api.Numbers;
import z3ed.api.command.Call;
import z3ed.api.rom.Rom;
import z3ed.overworld.Tile16;
import z3ed.overworld.TileMap;

/// Maps and tiles, by number or name.
final class Lookup {
  private Lookup() {}

  static int map(String text, Call call) {
    return TileMap.key(call.names().id("overworld_map", text)).id();
  }

  /// A tile16 that the ROM has.
  static int tile(String text, Rom rom, Call call) {
    return Numbers.within(
        "a tile16", call.names().id("tile16", text), 0, rom.keys(Tile16.class).size() - 1);
  }

  /// A number that a map can hold. In a damaged hack, that is more than the ROM has.
  static int anyTile(String text, Call call) {
    return Numbers.within("a tile16", call.names().id("tile16", text), 0, 0xFFF);
  }
}
