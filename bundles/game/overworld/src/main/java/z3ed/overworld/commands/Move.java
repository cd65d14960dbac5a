package z3ed.overworld.commands;

import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.rom.Key;
import z3ed.api.rom.Transaction;
import z3ed.overworld.Area;
import z3ed.overworld.Entrance;
import z3ed.overworld.Exit;
import z3ed.overworld.Position;
import z3ed.overworld.Tile16;
import z3ed.overworld.World;
import z3ed.overworld.codec.TileTypes;
import z3ed.overworld.feature.Feature;
import z3ed.overworld.feature.Kind;

/// The options and the work of moving an entrance, a hole, an exit or a transport.
final class Move {
  @Mixin Pick.InTable pick;
  @Mixin Destination to;

  /// With the option that entrances and holes have besides.
  static final class OfEntrance {
    @Mixin Move move;

    @Option(
        names = "--leads-to",
        paramLabel = "ENTRANCE",
        description = "Also change the dungeon entrance that it leads to.")
    @Nullable String leadsTo;

    void run(Kind kind, IntFunction<Key<Entrance>> keys, Transaction tx, Call call) {
      Feature feature = move.pick.one(kind, tx, call);
      Position tile = move.pick.destination(move.to, feature, call);
      Key<Entrance> key = keys.apply(feature.index());
      if (!feature.inUse() && leadsTo == null) {
        throw UserError.usage(
            "%s %d is unused, so say where it leads with --leads-to"
                .formatted(kind, feature.index()));
      }
      int number =
          leadsTo == null ? tx.get(key).entrance() : call.names().id(kind.nameType(), leadsTo);
      put(kind, key, tile, number, tx, call);
    }
  }

  void exit(Kind kind, IntFunction<Key<Exit>> keys, Transaction tx, Call call) {
    Feature feature = pick.one(kind, tx, call);
    Position tile = pick.destination(to, feature, call);
    Key<Exit> key = keys.apply(feature.index());
    put(key, tx.get(key), tile, tx, call);
  }

  /// Makes the entrance or hole `key` lead from `tile` to the dungeon entrance `number`.
  static void put(
      Kind kind, Key<Entrance> key, Position tile, int number, Transaction tx, Call call) {
    Entrance moved = Entrance.at(Area.of(tx, tile.map()), tile, number);
    if (kind == Kind.HOLE && moved.y() < Entrance.FALL && !moved.equals(tx.get(key))) {
      throw UserError.usage(
          "the game finds no hole in the top %d rows of an area".formatted(Entrance.FALL));
    }
    tx.put(key, moved);
    int under = tile.tile(tx);
    if (kind == Kind.ENTRANCE
        && (under >= tx.keys(Tile16.class).size()
            || !TileTypes.isDoor(tx.bytes(), tx.get(Tile16.key(under))))) {
      call.warn(
          "tile %s on %s is not a door, and an entrance works only on one"
              .formatted(call.names().describe("tile16", under, 3), tile.describe()));
    }
  }

  /// Makes `key` the exit or transport `old`, moved to `tile`.
  static void put(Key<Exit> key, Exit old, Position tile, Transaction tx, Call call) {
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
      call.warn("it stays unused until it is given a room, with `z3ed overworld set-exit`");
    }
    tx.put(key, moved);
  }
}
