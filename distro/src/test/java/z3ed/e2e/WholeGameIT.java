package z3ed.e2e;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import z3ed.api.Range;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.Words;
import z3ed.api.rom.Entry;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.api.rom.RomCodec;
import z3ed.api.workspace.Change;
import z3ed.dungeon.Block;
import z3ed.dungeon.Door;
import z3ed.dungeon.Pot;
import z3ed.dungeon.Room;
import z3ed.dungeon.RoomObject;
import z3ed.dungeon.Torch;
import z3ed.graphics.Sheet;
import z3ed.message.Message;
import z3ed.overworld.HiddenItem;
import z3ed.overworld.HiddenItems;
import z3ed.overworld.Tile16;
import z3ed.overworld.TileMap;
import z3ed.sprite.Sprite;
import z3ed.sprite.SpriteList;
import z3ed.testkit.Bench;
import z3ed.testkit.Fixture;
import z3ed.testkit.TestRom;

/// Mixed edits of every kind of data on the packed fixture, against a plain map of its entries.
class WholeGameIT extends Desk {
  /// For each table that can move, an operand or pointer that leads to it.
  private static final Map<String, Range> OPERANDS =
      Map.of(
          "room headers", Range.sized(0x00B5DD, 3),
          "pot items", Range.sized(0x00E6C2, 3),
          "chests", Range.sized(0x00EBFB, 3),
          "push blocks", Range.sized(0x015AFA, 3),
          "torches", Range.sized(0x015B16, 3),
          "pits", Range.sized(0x0394AB, 3),
          "hidden items", Range.sized(0x0DC8BF, 1),
          "tile32s", Range.sized(0x01772C, 3),
          "second text bank", Range.sized(0x07543C, 1));

  private final RomCodec<?>[] codecs =
      new TestRom().services(RomCodec.class).toArray(RomCodec<?>[]::new);
  private final Random random = new Random(4);
  private final Map<Key<?>, Record> model = entries(Fixture.ROM);
  private final Bench bench = new Bench(codecs);
  private RomBytes image = Fixture.ROM;

  /// On a bench of its own, which remembers nothing.
  private Map<Key<?>, Record> entries(RomBytes bytes) {
    Rom decoded = new Bench(codecs).open(bytes);
    var entries = new LinkedHashMap<Key<?>, Record>();
    for (RomCodec<?> codec : codecs) {
      decoded.keys(codec.type()).forEach(key -> entries.put(key, decoded.get(key)));
    }
    return entries;
  }

  private <V extends Record> Entry<V> vary(Class<V> type, BiFunction<Key<V>, V, V> change) {
    List<Key<V>> keys = bench.open(image).keys(type);
    Key<V> key = keys.get(random.nextInt(keys.size()));
    return new Entry<>(key, change.apply(key, type.cast(model.get(key))));
  }

  private <V extends Record> Entry<V> likeAnother(Class<V> type) {
    return vary(type, (_, _) -> vary(type, (_, other) -> other).value());
  }

  private Entry<Room> room(Consumer<Room.Parts> change) {
    return vary(Room.class, (_, room) -> room.edited(change));
  }

  private int spot() {
    return 2 + random.nextInt(28);
  }

  private Entry<?> nextEdit(int kind) {
    return switch (kind % 15) {
      case 0 ->
          room(room ->
              room.objects.addFirst(
                  new RoomObject(RoomObject.CHEST, spot(), spot(), 0, 1)
                      .holding(random.nextInt(0x4C))));
      case 1 ->
          room(room ->
              IntStream.range(0, 12)
                  .forEach(size ->
                      room.objects.addFirst(new RoomObject(0x01, spot(), spot(), size, 1))));
      case 2 ->
          room(room ->
              room.doors.add(
                  new Door(
                      0, List.of(Door.Wall.values()).get(random.nextInt(4)), random.nextInt(3))));
      case 3 -> room(room -> room.pots.add(new Pot(1 + random.nextInt(9), spot(), spot())));
      case 4 -> room(room -> room.torches.add(new Torch(spot(), spot())));
      case 5 -> room(room -> room.blocks.add(new Block(spot(), spot())));
      case 6 ->
          room(room -> {
            room.header = likeAnother(Room.class).value().header();
            room.pitsHurt = true;
          });
      case 7 ->
          vary(
              SpriteList.class,
              (_, list) -> list.edited(sprites -> sprites.add(new Sprite(8, spot(), spot()))));
      case 8 ->
          vary(
              SpriteList.class,
              (_, list) -> list.edited(sprites -> sprites.removeIf(_ -> random.nextBoolean())));
      case 9 ->
          vary(
              HiddenItems.class,
              (_, hidden) ->
                  new HiddenItems(
                      Stream.concat(
                              hidden.items().stream(),
                              Stream.of(new HiddenItem(1, spot(), spot(), 0)))
                          .toList()));
      case 10 ->
          vary(
              Message.class,
              (_, _) ->
                  Message.of(
                      Stream.generate(() -> "Line " + random.nextInt(1 << 30))
                          .limit(20)
                          .collect(joining("[K][V]"))));
      case 11 ->
          vary(
              TileMap.class,
              (_, map) -> new TileMap(map.tiles().with(spot(), spot(), random.nextInt(3748))));
      case 12 ->
          vary(
              Sheet.class,
              (_, sheet) ->
                  new Sheet(
                      Grid.of(
                          sheet.pixels().width(),
                          sheet.pixels().height(),
                          (_, _) -> random.nextInt(4))));
      case 13 -> likeAnother(Tile16.class);
      default -> room(room -> room.objects.removeIf(object -> object.id() < 0x40));
    };
  }

  @Test
  void hundredsOfEditsMoveEveryTableAndLoseNothing() {
    int made = 0;
    for (int round = 0; round < 300; round++) {
      Entry<?> edit = nextEdit(round);
      try {
        image = bench.edit(image, edit::putIn);
        model.put(edit.key(), edit.value());
        made++;
      } catch (UserError e) {
        // The game has memory for only so many torches.
        assertThat(e)
            .hasMessageMatching(
                "(that would break a limit of the game|no room for the torches): .*");
      }
      Map<Key<?>, Record> found = entries(image);
      assertThat(model.keySet().stream().filter(key -> !model.get(key).equals(found.get(key))))
          .as("after edit %d", round)
          .isEmpty();
    }
    assertThat(made).isGreaterThan(270);
    OPERANDS.forEach((table, operand) ->
        assertThat(image.slice(operand)).as(table).isNotEqualTo(Fixture.ROM.slice(operand)));
    assertThat(bench.diff(Fixture.ROM, image)).extracting(Change::entry).doesNotContain(Change.RAW);
    assertThat(bench.validate(image))
        .extracting(Finding::severity)
        .doesNotContain(Finding.Severity.FAULT);

    // An export of the fixture brings all of it back.
    ok("entry export --to all.yaml");
    Path scrambled = write("scrambled.sfc", image);
    ok("entry import --from all.yaml --rom scrambled.sfc");
    assertThat(entries(RomBytes.of(read(scrambled))).equals(entries(Fixture.ROM))).isTrue();
    assertThat(
            json("rom diff --rom1 %s --rom2 scrambled.sfc".formatted(Words.quote(rom.toString())))
                .get("changes"))
        .isEmpty();
  }
}
