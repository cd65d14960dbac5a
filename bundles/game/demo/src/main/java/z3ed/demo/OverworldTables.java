package z3ed.demo;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.rom.Key;
import z3ed.api.rom.Transaction;
import z3ed.overworld.Area;
import z3ed.overworld.AreaProperties;
import z3ed.overworld.AreaProperty;
import z3ed.overworld.Entrance;
import z3ed.overworld.Exit;
import z3ed.overworld.HiddenItem;
import z3ed.overworld.HiddenItems;
import z3ed.overworld.Position;
import z3ed.overworld.Tile16;
import z3ed.overworld.World;
import z3ed.rom.layout.Operand;
import z3ed.sprite.Sprite;
import z3ed.sprite.SpriteList;

/// What stands in the demo's village, and the tables that hold it.
final class OverworldTables {

  private static final Area VILLAGE = new Area(0, Area.Size.SMALL);

  /// A house in the village, and the dungeon entrance and first room behind its door.
  private record House(Position door, int entrance, int room) {}

  private static final List<House> HOUSES =
      List.of(new House(at(6, 7), 0x02, 0x12), new House(at(22, 7), 0x08, 0xC9));

  private OverworldTables() {}

  /// Every entrance, hole, exit and transport starts out unused.
  static void lay(Skeleton skeleton) {
    skeleton.load(Operand.LDA_LONG_X, 0x00086F, 0x071459);
    skeleton.load(Operand.LDA_LONG_X, 0x02FAC4, 0x0DF110);

    skeleton.load(Operand.CMP_LONG_X, 0x0DBD1A, 0x0DB96F);
    skeleton.load(Operand.CMP_LONG_X, 0x0DBD11, 0x0DBA71);
    skeleton.load(Operand.LDA_LONG_X, 0x0DBD60, 0x0DBB73);
    skeleton.pad(0x0DB96F, 0x0DBB73);
    skeleton.load(Operand.CMP_X, 0x0DB89C, 0x0DB826);
    skeleton.load(Operand.CMP_X, 0x0DB894, 0x0DB800);
    skeleton.load(Operand.LDA_X, 0x0DB8B5, 0x0DB84C);
    skeleton.pad(0x0DB800, 0x0DB84C);
    skeleton.pad(0x015D8A, 0x015E77);
    skeleton.pad(0x016AE5, 0x016B07);

    // The padding is the end mark of the one list of items.
    skeleton.load(Operand.LDA_LONG_X, 0x0DC8B9, 0x0DC2F9);
    skeleton.put(0x0DC8BE, Bytes.of(Operand.LDA, 0x1B));
    skeleton.put(0x0DC2F9, Bytes.words(IntStream.generate(() -> 0xC3F9).limit(128).toArray()));
    skeleton.pad(0x0DC3F9, 0x0DC89C);
  }

  static void writeTo(Transaction tx) {
    var cucco = new Sprite(0x0B, 12, 21);
    var hen = new Sprite(0x0B, 26, 6);
    var octorok = new Sprite(0x08, 27, 13);
    var soldier = new Sprite(0x42, 17, 5);
    List<List<Sprite>> byState =
        List.of(
            List.of(soldier),
            List.of(cucco, hen, octorok),
            List.of(cucco, soldier, soldier.at(16, 24)));
    for (int state = 0; state < byState.size(); state++) {
      tx.put(SpriteList.ofArea(state, 0), new SpriteList(byState.get(state), 0));
    }
    sign(tx, VILLAGE.parent(), Dialogue.SIGNPOST);
    sign(tx, World.DARK.firstMap(), Dialogue.RUNES);
    // Two bushes hide a rupee and a heart, and a rock the hole.
    tx.put(
        HiddenItems.key(0),
        new HiddenItems(
            List.of(
                new HiddenItem(0x01, 1, 14, 0),
                new HiddenItem(0x0B, 14, 4, 0),
                new HiddenItem(0x80, 26, 10, 0))));
    tx.put(Entrance.ofHole(0), Entrance.at(VILLAGE, at(26, 10), HOUSES.getFirst().entrance()));
    for (int i = 0; i < HOUSES.size(); i++) {
      House house = HOUSES.get(i);
      tx.put(Entrance.ofDoor(i), Entrance.at(VILLAGE, house.door(), house.entrance()));
      tx.put(
          Exit.ofExit(i),
          nowhere(house.room()).at(VILLAGE, at(house.door().x(), house.door().y() + 1)));
    }
    tx.put(Exit.ofTransport(0), nowhere(null).at(VILLAGE, at(16, 16)));
    tx.put(Exit.ofTransport(9), tx.get(Exit.ofTransport(9)).at(VILLAGE, at(6, 24)));
    listAsDoor(tx, tx.get(Tile16.key(HOUSES.getFirst().door().tile(tx))));
  }

  private static void sign(Transaction tx, int area, int message) {
    Key<AreaProperties> key = AreaProperties.key(area);
    tx.put(key, tx.get(key).with(AreaProperty.SIGN, List.of(message)));
  }

  private static Position at(int x, int y) {
    return new Position(0, x, y);
  }

  private static Exit nowhere(@Nullable Integer room) {
    return new Exit(room, null, 0xFF, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
  }

  /// The game knows a door by its two bottom tiles.
  private static void listAsDoor(Transaction tx, Tile16 door) {
    tx.poke(0x0DB8BF, Bytes.words(door.bottomLeft().tile()));
    tx.poke(0x0DB917, Bytes.words(door.bottomRight().tile()));
  }
}
