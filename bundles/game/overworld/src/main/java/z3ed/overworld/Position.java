package z3ed.overworld;

import z3ed.api.Numbers;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.api.rom.Transaction;

/// A tile's place: a map, and x and y from 0 to 31 within it.
public record Position(int map, int x, int y) {
  /// The tile at (x, y) from the top left of `map`. Beyond 31 that runs on into the neighbouring
  /// maps; past the edge of the world it is a usage error.
  public static Position from(int map, int x, int y) {
    int side = TileMap.SIDE;
    String origin = " on map " + Numbers.hex(TileMap.key(map).id(), 2);
    Numbers.within("x" + origin, x, 0, (World.COLUMNS - World.column(map)) * side - 1);
    Numbers.within("y" + origin, y, 0, (World.of(map).rows() - World.row(map)) * side - 1);
    return new Position(map + x / side + World.COLUMNS * (y / side), x % side, y % side);
  }

  public int tile(Rom rom) {
    return rom.get(TileMap.key(map)).tiles().get(x, y);
  }

  public void set(Transaction tx, int tile) {
    Key<TileMap> key = TileMap.key(map);
    tx.put(key, new TileMap(tx.get(key).tiles().with(x, y, tile)));
  }
}
