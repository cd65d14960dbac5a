package z3ed.editors.dungeon;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.dungeon.Block;
import z3ed.dungeon.Dungeons;
import z3ed.dungeon.Pot;
import z3ed.dungeon.Room;
import z3ed.dungeon.RoomObject;
import z3ed.dungeon.Torch;
import z3ed.editors.dungeon.Thing.Actor;
import z3ed.editors.dungeon.Thing.Arrival;
import z3ed.editors.dungeon.Thing.Doorway;
import z3ed.editors.dungeon.Thing.Tiled;
import z3ed.editors.parts.Named;

/// The names that the editor shows and offers, by their type in [Names].
record Vocabulary(Map<String, List<Named>> lists) {
  /// The id of a chest's item when it has no record, and of an entrance's dungeon when it has none.
  static final int NONE = -1;

  static Vocabulary of(Names names) {
    var lists = new HashMap<String, List<Named>>();
    lists.put("room", rooms(names));
    lists.put("room_object", Named.all(names, "room_object", RoomObject.ids(), 3));
    lists.put("dungeon", Named.all(names, "dungeon", IntStream.range(0, Dungeons.COUNT), 2));
    lists.put("item", Named.all(names, "item", IntStream.range(0, 0x100), 2));
    for (String type :
        List.of(
            "sprite",
            "overlord",
            "door_type",
            "pot_item",
            "entrance",
            "room_tag",
            "room_effect",
            "room_layer_mode",
            "room_collision")) {
      // What has no name is not in the game, unless nothing has one.
      List<Names.Name> known = names.all(type);
      IntStream ids =
          known.isEmpty() ? IntStream.range(0, 0x100) : known.stream().mapToInt(Names.Name::id);
      lists.put(type, Named.all(names, type, ids, 2));
    }
    return new Vocabulary(Map.copyOf(lists));
  }

  static List<Named> rooms(Names names) {
    return Named.all(names, "room", IntStream.range(0, Room.COUNT), 3);
  }

  List<Named> all(String type) {
    return lists.getOrDefault(type, List.of());
  }

  Named of(String type, int id) {
    return all(type).stream()
        .filter(named -> named.id() == id)
        .findFirst()
        .orElseGet(() -> new Named(id, id == NONE ? "none" : Numbers.hex(id, 2), ""));
  }

  /// `keese`, `chest: hookshot`
  String name(Thing thing) {
    return switch (thing) {
      case Actor(_, var sprite) -> of(sprite.nameType(), sprite.id()).brief();
      case Doorway(_, var door) -> of("door_type", door.type()).brief();
      case Arrival way when way.isSpawnPoint() -> "spawn point " + way.value().key().id();
      case Arrival way -> "entrance " + Numbers.hex(way.value().key().id(), 2);
      case Tiled tiled ->
          switch (tiled.value()) {
            case RoomObject object ->
                of("room_object", object.id()).brief()
                    + (object.item() == null ? "" : ": " + of("item", object.item()).brief());
            case Pot pot -> of("pot_item", pot.item()).brief();
            case Torch torch -> torch.lit() ? "lit torch" : "torch";
            case Block _ -> "push block";
          };
    };
  }

  /// `keese (5, 21)`, in the units of its commands.
  String describe(Thing thing) {
    return "%s (%s)"
        .formatted(
            name(thing),
            Commands.position(thing).values().stream()
                .map(String::valueOf)
                .collect(Collectors.joining(", ")));
  }
}
