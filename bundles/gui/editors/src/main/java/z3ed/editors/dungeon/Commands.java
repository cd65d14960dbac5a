package z3ed.editors.dungeon;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.SequencedMap;
import java.util.stream.Stream;
import z3ed.api.UserError;
import z3ed.dungeon.Block;
import z3ed.dungeon.Pot;
import z3ed.dungeon.RoomObject;
import z3ed.dungeon.Torch;
import z3ed.editors.dungeon.Thing.Actor;
import z3ed.editors.dungeon.Thing.Arrival;
import z3ed.editors.dungeon.Thing.Doorway;
import z3ed.editors.dungeon.Thing.Tiled;

/// The `dungeon` command lines that the editor's gestures stand for.
final class Commands {
  private Commands() {}

  /// `--name=value`, which no typed text can turn into another option.
  static String option(String name, Object value) {
    return "--" + name + "=" + value;
  }

  static List<String> inRoom(String verb, int room) {
    return List.of("dungeon", verb, option("room", room));
  }

  static List<String> join(List<String> words, List<String> more) {
    return Stream.concat(words.stream(), more.stream()).toList();
  }

  /// `verb` is `move`, `set` or `remove`.
  static List<String> on(String verb, Contents contents, Thing thing) {
    if (thing instanceof Arrival way) {
      if (verb.equals("remove")) {
        throw fixed("removed");
      }
      return List.of(
          "dungeon",
          "set-entrance",
          option(way.isSpawnPoint() ? "spawn" : "entrance", way.value().key().id()));
    } else if (verb.equals("set") && thing.value() instanceof RoomObject) {
      int chest =
          contents
              .room()
              .edited(room -> room.objects.subList(thing.index(), room.objects.size()).clear())
              .chests()
              .size();
      return join(inRoom("set-chest", contents.id()), List.of(option("index", chest)));
    }
    return join(
        inRoom(verb + "-" + thing.kind().noun, contents.id()),
        List.of(option("index", thing.index())));
  }

  /// Gives a thing the position and size of its `ghost`.
  static List<String> become(Contents contents, Thing ghost) {
    List<String> words = join(on("move", contents, ghost), options("to-", position(ghost)));
    return ghost.value() instanceof RoomObject object
        ? join(words, List.of(option("size", object.size())))
        : words;
  }

  /// Adds the like of `thing`, but does not say where.
  static List<String> add(int room, Thing thing) {
    var what = new LinkedHashMap<String, Object>();
    switch (thing) {
      case Arrival _ -> throw fixed("copied");
      case Doorway(_, var door) -> what.put("type", door.type());
      case Actor(_, var sprite) -> {
        what.put(sprite.nameType(), sprite.id());
        what.put("subtype", sprite.subtype());
        what.put("drop", sprite.drop() == null ? "none" : sprite.drop());
      }
      case Tiled tiled -> {
        switch (tiled.value()) {
          case RoomObject object -> {
            what.put("object", object.id());
            what.put("size", object.size());
            if (object.item() != null) {
              what.put("item", object.item());
            }
          }
          case Pot pot -> what.put("item", pot.item());
          case Torch torch -> what.put("lit", torch.lit());
          case Block block -> what.put("lower-pits", block.lowerPits());
        }
      }
    }
    if (thing.kind() != Kind.DOOR) {
      // `upper` lets the command choose list 3, where the order of chests or stairs demands it.
      what.put("layer", thing.layer() == 1 ? "upper" : thing.layer());
    }
    return join(inRoom("add-" + thing.kind().noun, room), options("", what));
  }

  /// By the names of the options that give it.
  static SequencedMap<String, Object> position(Thing thing) {
    return switch (thing) {
      case Tiled tiled -> pair("x", tiled.value().x(), "y", tiled.value().y());
      case Actor(_, var sprite) -> pair("x", sprite.x(), "y", sprite.y());
      case Arrival(_, var way) -> pair("x", way.value().x(), "y", way.value().y());
      case Doorway(_, var door) ->
          pair("wall", door.wall().name().toLowerCase(Locale.ROOT), "position", door.position());
    };
  }

  static List<String> options(String prefix, SequencedMap<String, Object> values) {
    return values.entrySet().stream()
        .map(entry -> option(prefix + entry.getKey(), entry.getValue()))
        .toList();
  }

  private static SequencedMap<String, Object> pair(
      String first, Object one, String second, Object other) {
    var pair = new LinkedHashMap<String, Object>();
    pair.put(first, one);
    pair.put(second, other);
    return pair;
  }

  private static UserError fixed(String done) {
    return new UserError("an entrance cannot be " + done + ": the game has a fixed number of them")
        .hint("its Properties can lead it to another room");
  }
}
