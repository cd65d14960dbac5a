package z3ed.harness.rom;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.stream.IntStream;
import z3ed.api.Bytes;
import z3ed.api.rom.Rom;
import z3ed.api.store.Json;
import z3ed.dungeon.Door;
import z3ed.dungeon.Room;
import z3ed.dungeon.RoomHeader;
import z3ed.dungeon.RoomObject;
import z3ed.dungeon.codec.ObjectStream;
import z3ed.sprite.Sprite;
import z3ed.sprite.SpriteList;
import z3ed.sprite.codec.ListFormat;

/// A room in the keys that yaze's clients read. Layers count from 0 there.
final class RoomJson {
  private RoomJson() {}

  static ObjectNode of(Rom rom, int id) {
    Room room = rom.get(Room.key(id));
    RoomHeader header = room.header();
    SpriteList residents = rom.get(SpriteList.ofRoom(id));
    ObjectNode json =
        Json.object()
            .put("room_id", id)
            .put("layout", room.layout())
            .put("floor1", room.floor1())
            .put("floor2", room.floor2())
            .put("blockset", header.blockset())
            .put("spriteset", header.spriteset())
            .put("palette", header.palette())
            .put("effect", header.effect())
            .put("tag1", header.tag1())
            .put("tag2", header.tag2());
    json.putArray("objects").addAll(room.objects().stream().map(RoomJson::object).toList());
    json.putArray("doors").addAll(room.doors().stream().map(RoomJson::door).toList());
    json.putArray("sprites").addAll(residents.sprites().stream().map(RoomJson::sprite).toList());
    fill(json.putArray("encoded_objects"), ObjectStream.of(room, true).bytes());
    fill(json.putArray("encoded_sprites"), ListFormat.ROOM.encode(residents));
    return json;
  }

  private static ObjectNode object(RoomObject object) {
    return Json.object()
        .put("id", object.id())
        .put("x", object.x())
        .put("y", object.y())
        .put("size", object.size())
        .put("layer", object.layer() - 1)
        .put("size_x_bits", object.size() >> 2)
        .put("size_y_bits", object.size() & 3);
  }

  private static ObjectNode door(Door door) {
    return Json.object()
        .put("byte1", door.word() & 0xFF)
        .put("byte2", door.type())
        .put("position", door.position())
        .put("direction", door.word() & 3)
        .put("type", door.type());
  }

  private static ObjectNode sprite(Sprite sprite) {
    return Json.object()
        .put("id", sprite.id())
        .put("x", sprite.x())
        .put("y", sprite.y())
        .put("subtype", sprite.subtype())
        .put("layer", sprite.lower() ? 1 : 0);
  }

  private static void fill(ArrayNode array, Bytes bytes) {
    IntStream.range(0, bytes.size()).map(bytes::u8).forEach(array::add);
  }
}
