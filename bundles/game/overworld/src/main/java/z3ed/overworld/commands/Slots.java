package z3ed.overworld.commands;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.rom.Key;
import z3ed.api.rom.Transaction;
import z3ed.overworld.Area;
import z3ed.overworld.Entrance;
import z3ed.overworld.Exit;
import z3ed.overworld.Position;
import z3ed.overworld.feature.Census;
import z3ed.overworld.feature.Feature;
import z3ed.overworld.feature.Kind;
import z3ed.overworld.feature.Sources;

/// Puts to use and frees the things that the game has one table of, whose length is fixed.
record Slots(Transaction tx, Call call) {
  void addEntrance(Kind kind, Position tile, String leadsTo) {
    int index = free(kind, kind + "s", _ -> true);
    Move.put(
        kind, entrance(kind, index), tile, call.names().id(kind.nameType(), leadsTo), tx, call);
  }

  /// `source` is an exit's room, or the map of a transport's whirlpool. The bird's have none.
  void addExit(Kind kind, Position tile, @Nullable String source) {
    String what =
        kind == Kind.EXIT
            ? "exits"
            : source == null ? "transports of the bird" : "transports of whirlpools";
    int index = free(kind, what, slot -> (slot.id() == null) == (source == null));
    Key<Exit> key = exit(kind, index);
    Exit blank = tx.get(key).unused();
    Move.put(key, source == null ? blank : blank.from(source(kind, index, source)), tile, tx, call);
  }

  void setSource(Feature feature, String source) {
    if (feature.id() == null) {
      throw UserError.usage(
          "transport %d is the bird's, and no whirlpool can lead to it".formatted(feature.index()));
    }
    Key<Exit> key = exit(feature.kind(), feature.index());
    int wanted = source(feature.kind(), feature.index(), source);
    if (wanted != feature.id()) {
      warnOfLoss(feature);
    }
    tx.put(key, tx.get(key).from(wanted));
  }

  void remove(Feature feature) {
    Kind kind = feature.kind();
    if (!feature.inUse()) {
      throw UserError.usage("%s %d is unused already".formatted(kind, feature.index()));
    } else if (kind == Kind.ENTRANCE || kind == Kind.HOLE) {
      Key<Entrance> key = entrance(kind, feature.index());
      tx.put(key, tx.get(key).unused(kind == Kind.HOLE));
      return;
    }
    Key<Exit> key = exit(kind, feature.index());
    tx.put(key, tx.get(key).unused());
    warnOfLoss(feature);
  }

  private void warnOfLoss(Feature feature) {
    Integer source = feature.id();
    sources(feature.kind())
        .lossOf(feature, source == null ? "" : describe(feature.kind(), source))
        .ifPresent(call::warn);
  }

  private int free(Kind kind, String what, Predicate<Feature> fits) {
    List<Feature> slots = new Census(tx).table(kind).stream().filter(fits).toList();
    return slots.stream()
        .filter(slot -> !slot.inUse())
        .findFirst()
        .orElseThrow(() ->
            new UserError(
                    "all %d %s are in use, and the game has room for no more"
                        .formatted(slots.size(), what))
                .hint("move one here, or remove one first"))
        .index();
  }

  private int source(Kind kind, int index, String text) {
    int source =
        kind == Kind.EXIT
            ? Numbers.within("a room", call.names().id(kind.nameType(), text), 0, 0xFFFE)
            : Area.of(tx, Lookup.map(text, call)).parent();
    if (kind == Kind.EXIT && Sources.needsNoExit(source)) {
      call.warn(
          "the game uses no exit for room %s: Link comes out where he went in"
              .formatted(describe(kind, source)));
    } else {
      sources(kind)
          .sharing(index, source)
          .ifPresent(other ->
              call.warn(
                  "%s %d is from %s too, and the game uses only %s %d"
                      .formatted(
                          kind,
                          other.index(),
                          describe(kind, source),
                          kind,
                          Math.max(index, other.index()))));
    }
    return source;
  }

  private Sources sources(Kind kind) {
    return new Sources(new Census(tx).table(kind));
  }

  private String describe(Kind kind, int source) {
    return call.names().describe(kind.nameType(), source, kind == Kind.EXIT ? 3 : 2);
  }

  private static Key<Entrance> entrance(Kind kind, int index) {
    return kind == Kind.HOLE ? Entrance.ofHole(index) : Entrance.ofDoor(index);
  }

  private static Key<Exit> exit(Kind kind, int index) {
    return kind == Kind.TRANSPORT ? Exit.ofTransport(index) : Exit.ofExit(index);
  }
}
