package z3ed.overworld.commands;

import java.util.function.IntFunction;
import picocli.CommandLine.Mixin;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.rom.Key;
import z3ed.api.rom.Transaction;
import z3ed.overworld.Area;
import z3ed.overworld.Entrance;
import z3ed.overworld.Exit;
import z3ed.overworld.Position;
import z3ed.overworld.World;
import z3ed.overworld.feature.Feature;
import z3ed.overworld.feature.Kind;

/// The options and the work of moving an entrance, a hole, an exit or a transport.
final class Move {
  @Mixin Pick.InTable pick;
  @Mixin Destination to;

  /// Returns its new place.
  Position entrance(Kind kind, IntFunction<Key<Entrance>> keys, Transaction tx, Call call) {
    Feature feature = pick.one(kind, tx, call);
    Position tile = pick.destination(to, feature, call);
    Key<Entrance> key = keys.apply(feature.index());
    Entrance moved = tx.get(key).at(Area.of(tx, tile.map()), tile);
    if (kind == Kind.HOLE && moved.y() < Entrance.FALL && !moved.equals(tx.get(key))) {
      throw UserError.usage(
          "the game finds no hole in the top %d rows of an area".formatted(Entrance.FALL));
    }
    tx.put(key, moved);
    return tile;
  }

  void exit(Kind kind, IntFunction<Key<Exit>> keys, Transaction tx, Call call) {
    Feature feature = pick.one(kind, tx, call);
    Position tile = pick.destination(to, feature, call);
    Key<Exit> key = keys.apply(feature.index());
    Exit old = tx.get(key);
    Exit moved = old.at(Area.of(tx, tile.map()), tile);
    boolean special =
        World.of(tile.map()) == World.SPECIAL
            || (old.inUse() && World.of(old.area()) == World.SPECIAL);
    if (special && !moved.equals(old)) {
      throw new UserError(
              "z3ed cannot work out the camera for a special area, which has bounds of its own")
          .hint("`z3ed entry export` and `z3ed entry import` set each field of " + key);
    }
    if ((old.door() != 0 && moved.door() == 0) || (old.bigDoor() != 0 && moved.bigDoor() == 0)) {
      call.warn("its door would lie outside the area, so it has none now");
    }
    if (!moved.inUse()) {
      call.warn(
          "it stays unused until it is given a room, with `z3ed entry export` and `z3ed entry import`");
    }
    tx.put(key, moved);
  }
}
