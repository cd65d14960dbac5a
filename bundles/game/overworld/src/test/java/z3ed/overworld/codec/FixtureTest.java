package z3ed.overworld.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.overworld.Area;
import z3ed.overworld.AreaProperties;
import z3ed.overworld.AreaProperty;
import z3ed.overworld.Entrance;
import z3ed.overworld.Exit;
import z3ed.overworld.HiddenItem;
import z3ed.overworld.HiddenItems;
import z3ed.overworld.Position;
import z3ed.overworld.Tile16;
import z3ed.overworld.Tile8;
import z3ed.testkit.Bench;
import z3ed.testkit.CodecLaws;
import z3ed.testkit.Fixture;

/// Every area and entity against what the fixture's own writer says it holds.
class FixtureTest {
  private final Bench bench =
      new Bench(
          new AreaCodec(),
          new EntranceCodec(),
          new ExitCodec(),
          new ItemCodec(),
          new Tile16Codec());
  private final Rom rom = bench.open(Fixture.ROM);

  private static List<Integer> numbers(JsonNode list) {
    return list.valueStream().map(JsonNode::asInt).toList();
  }

  private static @Nullable Integer number(JsonNode node, String field) {
    return node.hasNonNull(field) ? Integer.valueOf(node.get(field).asInt()) : null;
  }

  @Test
  void areas() {
    for (int map = 0; map < 0x80; map++) {
      JsonNode expected = Fixture.expected("/areas/areas/" + map);
      Area area = Area.of(rom, map);
      assertThat(area)
          .isEqualTo(
              new Area(
                  expected.get("parent").asInt(),
                  expected.get("large").asBoolean() ? Area.Size.LARGE : Area.Size.SMALL));
      assertThat(rom.get(AreaProperties.key(area.parent())))
          .isEqualTo(
              new AreaProperties(
                  area.size(),
                  number(expected, "gfx"),
                  number(expected, "palette"),
                  number(expected, "sign"),
                  numbers(expected.get("music")),
                  numbers(expected.get("sprite_gfx")),
                  numbers(expected.get("sprite_palette")),
                  null,
                  null,
                  null,
                  null,
                  null,
                  List.of()));
    }
  }

  @ParameterizedTest
  @CsvSource({"0x80, 0", "0x181, 1", "0x81, 2"})
  void specialAreasGoByTheirRoom(int id, int room) {
    AreaProperties area = rom.get(AreaProperties.key(id));
    assertThat(
            Arrays.asList(
                area.graphics(),
                area.palette(),
                area.spriteGraphics().getFirst(),
                area.spritePalettes().getFirst()))
        .isEqualTo(
            Stream.of("gfx", "palette", "sprite_gfx", "sprite_palette")
                .map(table -> Fixture.expected("/areas/special/" + table).get(room).asInt())
                .toList());
  }

  @Test
  void entrancesAndHoles() {
    assertThat(rom.keys(Entrance.class).stream().map(rom::get))
        .containsExactlyElementsOf(
            Stream.of("entrances", "holes")
                .flatMap(kind -> Fixture.expected("/entities/" + kind).valueStream())
                .map(e ->
                    new Entrance(
                        e.get("area").asInt(),
                        e.get("x").asInt(),
                        e.get("y").asInt(),
                        e.get("entrance").asInt(),
                        0))
                .toList());
  }

  @Test
  void exitsAndTransports() {
    assertThat(rom.keys(Exit.class).stream().map(rom::get))
        .containsExactlyElementsOf(
            Stream.of("exits", "transports")
                .flatMap(kind -> Fixture.expected("/entities/" + kind).valueStream())
                .map(e ->
                    new Exit(
                        number(e, "room"),
                        number(e, "whirlpool_from"),
                        e.get("area").asInt(),
                        e.get("x").asInt(),
                        e.get("y").asInt(),
                        e.get("scroll_x").asInt(),
                        e.get("scroll_y").asInt(),
                        e.get("camera_x").asInt(),
                        e.get("camera_y").asInt(),
                        e.get("adjust_x").asInt(),
                        e.get("adjust_y").asInt(),
                        e.get("map_offset").asInt(),
                        e.path("door").asInt(),
                        e.path("big_door").asInt()))
                .toList());
  }

  @Test
  void items() {
    assertThat(
            rom.keys(HiddenItems.class).stream()
                .flatMap(key ->
                    rom.get(key).items().stream()
                        .map(item -> List.of(key.id(), item.x(), item.y(), item.id()))))
        .containsExactlyElementsOf(
            Fixture.expected("/entities/items")
                .valueStream()
                .map(e ->
                    Stream.of("area", "x", "y", "item").map(field -> e.get(field).asInt()).toList())
                .toList());
  }

  @Test
  void thereIsNothingToFind() {
    assertThat(bench.validate(Fixture.ROM)).isEmpty();
  }

  @Test
  void theCodecsKeepTheLaws() {
    CodecLaws.check(
        new AreaCodec(),
        Fixture.ROM,
        (area, random) ->
            area.with(
                AreaProperty.SPRITE_PALETTE,
                area.spritePalettes().stream().map(_ -> random.nextInt(20)).toList()));
    CodecLaws.check(
        new EntranceCodec(),
        Fixture.ROM,
        (old, random) ->
            new Entrance(
                old.area(),
                random.nextInt(64),
                random.nextInt(128),
                random.nextInt(133),
                random.nextInt(2)));
    CodecLaws.check(
        new ExitCodec(),
        Fixture.ROM,
        (old, random) ->
            old.at(
                new Area(2, Area.Size.SMALL),
                new Position(2, random.nextInt(32), random.nextInt(32))));
    CodecLaws.check(
        new ItemCodec(),
        Fixture.ROM,
        (_, random) ->
            new HiddenItems(
                Stream.generate(() ->
                        new HiddenItem(
                            random.nextInt(0x17),
                            random.nextInt(32),
                            random.nextInt(32),
                            0x8000 * random.nextInt(2)))
                    .limit(random.nextInt(9))
                    .toList()));
    CodecLaws.check(
        new Tile16Codec(),
        Fixture.ROM,
        (_, random) ->
            Tile16.of(
                random.ints(4, 0, 0x10000).mapToObj(Tile8::of).toList(), random.nextInt(256)));
  }

  @Test
  void whatBreaksInPlayIsFound() {
    RomBytes broken =
        Fixture.ROM
            .with(0x0DBB73, Bytes.of(0x85))
            .with(0x0DBA71 + 2, Bytes.words(2 * 40))
            .with(0x0DB96F + 4, Bytes.words(0x01))
            .with(0x0DBA71 + 6, Bytes.words(0xFFFF))
            .with(0x0DB800, Bytes.words(0xFC02))
            .with(0x015D8A + 2, Bytes.words(0x150))
            .with(0x016AE5, Bytes.words(0xA0))
            .with(0x016DC5 + 2 * 83, Bytes.words(0))
            .with(0x007D1C + 2, Bytes.of(31));
    assertThat(bench.validate(broken).stream().map(finding -> finding.severity() + " " + finding))
        .containsExactlyInAnyOrder(
            "FAULT overworld/entrance/0x00: it leads to dungeon entrance 0x85, which does not exist",
            "WARNING overworld/entrance/0x01: it is at (40, 0), outside area 0x38",
            "WARNING overworld/entrance/0x02: it is filed under map 0x01, but the game knows that area as 0x00",
            "WARNING overworld/hole/0x00: the game finds no hole in the top 8 rows of an area",
            "WARNING overworld/exit/0x01: it is for room 0x150, which does not exist",
            "FAULT overworld/transport/0x00: it leads to area 0xA0, which does not exist",
            "WARNING overworld/items/0x53: once its wall is bombed, the game will draw the opening somewhere else",
            "WARNING overworld/area/0x02: its palette is 0x1F, and the game's own end at 0x1E");
  }

  private <V extends Record> void refuses(Key<V> key, V value, String message) {
    assertThatThrownBy(() -> bench.edit(Fixture.ROM, tx -> tx.put(key, value)))
        .isInstanceOf(UserError.class)
        .hasMessageContaining(message);
  }

  @Test
  void whatCannotBeStoredIsRefused() {
    AreaProperties small = rom.get(AreaProperties.key(2));
    refuses(AreaProperties.key(0), small, "cannot change the size");
    refuses(AreaProperties.key(1), small, "part of area 0x00");
    refuses(
        AreaProperties.key(2),
        small.with(AreaProperty.MUSIC, List.of(1)),
        "4 numbers for its music, not 1");
    refuses(
        AreaProperties.key(2),
        small.with(AreaProperty.MOSAIC, List.of(1)),
        "0 numbers for its mosaic");
    refuses(
        AreaProperties.key(2), small.with(AreaProperty.GRAPHICS, List.of(256)), "from 0 to 255");
    refuses(Entrance.ofHole(19), rom.get(Entrance.ofHole(0)), "a hole must be from 0 to 18");
    refuses(Exit.ofTransport(0), rom.get(Exit.ofExit(0)), "has no room");
    refuses(Exit.ofTransport(9), rom.get(Exit.ofTransport(0)), "needs its whirlpool_from");
    refuses(
        Exit.ofExit(0),
        new Exit(1, null, 0, 0, 0, 0, 0, 0, 0, 128, 0, 0, 0, 0),
        "from -128 to 127");
    refuses(HiddenItems.key(0x80), new HiddenItems(List.of()), "special areas");
    refuses(Tile16.key(0), Tile16.of(rom.get(Tile16.key(0)).corners(), null), "needs its type");
  }
}
