package z3ed.editors.dungeon;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import z3ed.api.UserError;
import z3ed.api.rom.Rom;
import z3ed.dungeon.Block;
import z3ed.dungeon.Door;
import z3ed.dungeon.Entrance;
import z3ed.dungeon.Room;
import z3ed.dungeon.RoomObject;
import z3ed.dungeon.Slots;
import z3ed.dungeon.Torch;
import z3ed.editors.dungeon.Thing.Actor;
import z3ed.editors.dungeon.Thing.Arrival;
import z3ed.editors.dungeon.Thing.Doorway;
import z3ed.editors.dungeon.Thing.Tiled;
import z3ed.sprite.Sprite;
import z3ed.sprite.SpriteList;

/// All that one room holds.
///
/// @param things from the bottom up
/// @param problems why its sprites or entrances are left out
record Contents(int id, Room room, List<Thing> things, List<String> problems) {
  /// Throws [UserError] if the room itself cannot be read.
  static Contents of(Rom rom, int id) {
    Room room = rom.get(Room.key(id));
    var problems = new ArrayList<String>();
    var things = new ArrayList<Thing>();
    add(things, room.objects(), (i, object) -> new Tiled(Kind.OBJECT, i, object));
    add(things, room.doors(), Doorway::new);
    add(things, room.blocks(), (i, block) -> new Tiled(Kind.BLOCK, i, block));
    add(things, room.torches(), (i, torch) -> new Tiled(Kind.TORCH, i, torch));
    add(things, room.pots(), (i, pot) -> new Tiled(Kind.POT, i, pot));
    try {
      add(
          things,
          Entrance.all(rom).stream().filter(way -> way.value().room() == id).toList(),
          Arrival::new);
    } catch (UserError e) {
      problems.add("Entrances are not shown: " + e.getMessage());
    }
    try {
      add(things, rom.get(SpriteList.ofRoom(id)).sprites(), Actor::new);
    } catch (UserError e) {
      problems.add("Sprites are not shown: " + e.getMessage());
    }
    return new Contents(id, room, List.copyOf(things), List.copyOf(problems));
  }

  private static <V> void add(
      List<Thing> things, List<V> values, BiFunction<Integer, V, Thing> thing) {
    for (int i = 0; i < values.size(); i++) {
      things.add(thing.apply(i, values.get(i)));
    }
  }

  List<Thing> things(Kind kind) {
    return things.stream().filter(thing -> thing.kind() == kind).toList();
  }

  List<Object> values(Kind kind) {
    return things(kind).stream().map(Thing::value).toList();
  }

  List<Slots> slots() {
    return Slots.of(room, values(Kind.SPRITE).stream().map(Sprite.class::cast).toList());
  }

  /// The room as it would be drawn with `ghost` in the place of its original.
  Room with(Thing ghost) {
    return room.edited(parts -> {
      switch (ghost.value()) {
        case RoomObject object -> parts.objects.set(ghost.index(), object);
        case Door door -> parts.doors.set(ghost.index(), door);
        case Torch torch -> parts.torches.set(ghost.index(), torch);
        case Block block -> parts.blocks.set(ghost.index(), block);
        default -> {}
      }
    });
  }
}
