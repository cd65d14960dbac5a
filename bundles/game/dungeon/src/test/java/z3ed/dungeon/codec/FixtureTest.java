package z3ed.dungeon.codec;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.dungeon.Camera;
import z3ed.dungeon.Door;
import z3ed.dungeon.Dungeons;
import z3ed.dungeon.Entrance;
import z3ed.dungeon.Layouts;
import z3ed.dungeon.PauseMap;
import z3ed.dungeon.Room;
import z3ed.dungeon.RoomHeader;
import z3ed.dungeon.RoomObject;
import z3ed.testkit.Bench;
import z3ed.testkit.Fixture;

/// What the codecs read is what the fixture's independent writer says that it wrote.
class FixtureTest {
  private final Bench bench = new Bench(new RoomCodec(), new EntranceCodec());
  private final Rom rom = bench.open(Fixture.ROM);

  @Test
  void everyRoomIsAsExpected() {
    JsonNode rooms = Fixture.expected("/dungeon/rooms");
    assertThat(rooms).hasSize(rom.keys(Room.class).size());
    for (JsonNode expected : rooms) {
      Room room = rom.get(Room.key(expected.get("id").asInt()));
      assertThat(
              List.of(
                  room.floor1(),
                  room.floor2(),
                  room.layout(),
                  room.quadrantBits(),
                  room.message(),
                  bit(room.pitsHurt())))
          .isEqualTo(fields(expected, "floor1 floor2 layout quadrant_bits message pit_damage"));
      assertHeader(room.header(), expected.get("header"));
      for (int i = 0; i < 3; i++) {
        int layer = i + 1;
        assertObjects(
            room.objects().stream().filter(object -> object.layer() == layer).toList(),
            expected.get("layers").get(i));
      }
      assertRows(
          room.doors(),
          door ->
              List.of(
                  door.type(), door.position(), List.of(Door.Wall.values()).indexOf(door.wall())),
          expected.get("doors"),
          "type position direction");
      assertRows(
          room.chests(),
          chest -> List.of(chest.item(), bit(chest.id() == RoomObject.BIG_CHEST)),
          expected.get("chests"),
          "item big");
      assertRows(
          room.pots(),
          pot -> List.of(pot.x(), pot.y(), bit(pot.lower()), pot.item()),
          expected.get("pots"),
          "x y layer item");
      assertRows(
          room.torches(),
          torch -> List.of(torch.x(), torch.y(), bit(torch.lower()), bit(torch.lit())),
          expected.get("torches"),
          "x y layer lit");
      assertRows(
          room.blocks(),
          block -> List.of(block.x(), block.y(), bit(block.lower()), bit(block.lowerPits())),
          expected.get("blocks"),
          "x y layer pit_layer");
    }
  }

  private static void assertHeader(RoomHeader header, JsonNode expected) {
    assertThat(header.bytes().toString()).isEqualToIgnoringCase(expected.get("raw").asText());
    assertThat(
            List.of(
                header.layerMode(),
                header.collision(),
                bit(header.dark()),
                header.palette(),
                header.blockset(),
                header.spriteset(),
                header.effect(),
                header.tag1(),
                header.tag2(),
                header.hole().room()))
        .isEqualTo(
            fields(
                expected, "bg2 collision dark palette blockset spriteset effect tag1 tag2 hole"));
    assertThat(header.stairs())
        .map(RoomHeader.Destination::room)
        .isEqualTo(numbers(expected.get("stairs")));
    assertThat(Stream.concat(Stream.of(header.hole()), header.stairs().stream()))
        .map(RoomHeader.Destination::plane)
        .isEqualTo(numbers(expected.get("planes")));
  }

  @Test
  void everyLayoutIsAsExpected() {
    for (int layout = 0; layout < Layouts.COUNT; layout++) {
      assertObjects(
          Layouts.objects(Fixture.ROM, layout), Fixture.expected("/dungeon/layouts/" + layout));
    }
  }

  @Test
  void everyEntranceAndSpawnPointIsAsExpected() {
    assertThat(rom.keys(Entrance.class)).hasSize(133 + 7);
    for (Key<Entrance> key : rom.keys(Entrance.class)) {
      JsonNode expected =
          Fixture.expected(
              (Entrance.isSpawnPoint(key) ? "/dungeon/spawn_points/" : "/dungeon/entrances/")
                  + key.id());
      Entrance way = rom.get(key);
      Camera camera = way.camera();
      int left = way.room() % 16 * 512;
      int top = way.room() / 16 * 512;
      assertThat(
              List.of(
                  way.room(),
                  left + way.x(),
                  top + way.y(),
                  left + camera.scrollX(),
                  top + camera.scrollY(),
                  camera.triggerX(),
                  camera.triggerY(),
                  way.mainGraphics(),
                  way.floor() & 0xFF,
                  way.dungeon() == null ? 0xFF : 2 * way.dungeon(),
                  way.doorway(),
                  way.layer(),
                  camera.scrolling(),
                  camera.quadrant(),
                  way.exitDoor(),
                  way.entrance(),
                  way.music()))
          .isEqualTo(
              fields(
                  expected,
                  "room x y scroll_x scroll_y camera_x camera_y main_gfx floor dungeon doorway layer scrolling quadrant exit_door entrance music"));
      assertThat(
              IntStream.range(0, 8).map(i -> camera.bounds().get(i) + (i < 4 ? top : left) / 256))
          .isEqualTo(numbers(expected.get("bounds")));
    }
  }

  @Test
  void everyDungeonIsAsExpected() {
    Dungeons dungeons = Dungeons.of(rom);
    for (int index = 0; index < Dungeons.COUNT; index++) {
      JsonNode expected = Fixture.expected("/dungeon/dungeons/" + index);
      PauseMap map = PauseMap.of(Fixture.ROM, index);
      assertThat(dungeons.rooms(index))
          .map(Dungeons.Member::room)
          .isEqualTo(numbers(expected.get("rooms")));
      assertThat(map.floors().stream().flatMap(floor -> floor.rooms().stream()).sorted())
          .isEqualTo(numbers(expected.get("map_rooms")));
      assertThat(
              List.of(
                  map.floors().getLast().number() + 1,
                  -map.floors().getFirst().number(),
                  map.bossRoom().orElse(0x0F)))
          .isEqualTo(fields(expected, "floors basements boss_room"));
    }
  }

  @Test
  void itGivesNoFindings() {
    assertThat(bench.validate(Fixture.ROM)).isEmpty();
  }

  private static void assertObjects(List<RoomObject> objects, JsonNode expected) {
    assertRows(
        objects,
        object -> List.of(object.id(), object.x(), object.y(), object.size()),
        expected,
        "id x y size");
  }

  private static <T> void assertRows(
      List<T> things, Function<T, List<Integer>> row, JsonNode expected, String names) {
    assertThat(things.stream().map(row).toList())
        .isEqualTo(expected.valueStream().map(thing -> fields(thing, names)).toList());
  }

  private static List<Integer> fields(JsonNode thing, String names) {
    return Stream.of(names.split(" ")).map(name -> thing.path(name).asInt()).toList();
  }

  private static List<Integer> numbers(JsonNode list) {
    return list.valueStream().map(JsonNode::asInt).toList();
  }

  private static int bit(boolean flag) {
    return flag ? 1 : 0;
  }
}
