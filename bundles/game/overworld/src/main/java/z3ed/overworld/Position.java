package z3ed.overworld;

import java.util.Optional;
import z3ed.api.Numbers;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.api.rom.Transaction;

/// A tile's place: a map, and x and y from 0 to 31 within it.
public record Position(int map, int x, int y) {
  /// The tile at (x, y) from the top left of `map`. Beyond 31 that runs on into the neighbouring
  /// maps; past the edge of the world it is a usage error.
  public static Position from(int map, int x, int y) {
    String origin = " on map " + Numbers.hex(TileMap.key(map).id(), 2);
    Numbers.within("x" + origin, x, 0, lastX(map));
    Numbers.within("y" + origin, y, 0, lastY(map));
    return find(map, x, y).orElseThrow();
  }

  /// As [#from], for numbers that come from a ROM and may lead nowhere.
  public static Optional<Position> find(int map, int x, int y) {
    boolean inWorld = map < TileMap.COUNT && x >= 0 && x <= lastX(map) && y >= 0 && y <= lastY(map);
    int side = TileMap.SIDE;
    return inWorld
        ? Optional.of(new Position(map + x / side + World.COLUMNS * (y / side), x % side, y % side))
        : Optional.empty();
  }

  private static int lastX(int map) {
    return (World.COLUMNS - World.column(map)) * TileMap.SIDE - 1;
  }

  private static int lastY(int map) {
    return (World.of(map).rows() - World.row(map)) * TileMap.SIDE - 1;
  }

  /// `map 0x05 at (3, 4)`.
  public String describe() {
    return "map %s at (%d, %d)".formatted(Numbers.hex(map, 2), x, y);
  }

  public int tile(Rom rom) {
    return rom.get(TileMap.key(map)).tiles().get(x, y);
  }

  public void set(Transaction tx, int tile) {
    Key<TileMap> key = TileMap.key(map);
    tx.put(key, new TileMap(tx.get(key).tiles().with(x, y, tile)));
  }
}
