package z3ed.overworld.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.rom.Transaction;
import z3ed.overworld.Area;
import z3ed.overworld.Position;
import z3ed.overworld.feature.Feature;
import z3ed.overworld.feature.Kind;

/// Edits the things that each area has a list of.
abstract sealed class Roster<T> permits SpriteRoster, ItemRoster {
  final Transaction tx;
  private final Call call;
  private final Kind kind;

  Roster(Transaction tx, Call call, Kind kind) {
    this.tx = tx;
    this.call = call;
    this.kind = kind;
  }

  abstract List<T> get(int area);

  abstract void put(int area, List<T> things);

  abstract List<Feature> features(int area);

  abstract T at(T thing, int x, int y);

  abstract T as(T thing, int id);

  /// Where these lists hold, for messages: ` in state 1`, or nothing.
  abstract String when();

  /// The one that `pick` means. If `name` is given, it must be that.
  Feature picked(Pick.InArea pick, @Nullable String name) {
    int map = Lookup.map(pick.map, call);
    int area = Area.of(tx, pick.position(map).map(Position::map).orElse(map)).parent();
    try {
      return pick.one(kind, features(area), map, name, call);
    } catch (UserError e) {
      throw e.in("area " + Numbers.hex(area, 2) + when());
    }
  }

  /// Puts `thing` on `tile`, wherever it says it is.
  void add(T thing, Position tile) {
    Area area = Area.of(tx, tile.map());
    var things = new ArrayList<>(get(area.parent()));
    things.add(at(thing, area.x(tile), area.y(tile)));
    put(area.parent(), things);
    warnIfCrowded(area, tile);
  }

  T remove(Feature feature) {
    var things = new ArrayList<>(get(feature.area()));
    T removed = things.remove(indexOf(feature));
    put(feature.area(), things);
    return removed;
  }

  /// Makes it another kind of thing, in the same place and the same turn.
  void set(Feature feature, String name) {
    var things = new ArrayList<>(get(feature.area()));
    int index = indexOf(feature);
    things.set(index, as(things.get(index), call.names().id(kind.nameType(), name)));
    put(feature.area(), things);
  }

  void move(Feature feature, Position tile) {
    Area area = Area.of(tx, tile.map());
    if (area.parent() != feature.area()) {
      add(remove(feature), tile);
      return;
    }
    var things = new ArrayList<>(get(area.parent()));
    int index = indexOf(feature);
    things.set(index, at(things.get(index), area.x(tile), area.y(tile)));
    put(area.parent(), things);
    warnIfCrowded(area, tile);
  }

  /// `feature` may have been picked from the list of another state.
  private int indexOf(Feature feature) {
    List<Feature> all = features(feature.area());
    return all.contains(feature)
        ? feature.index()
        : all.stream()
            .filter(feature::isLike)
            .findFirst()
            .orElseThrow(() -> UserError.usage("that %s is not there%s".formatted(kind, when())))
            .index();
  }

  private void warnIfCrowded(Area area, Position tile) {
    if (features(area.parent()).stream().filter(f -> f.position().equals(Optional.of(tile))).count()
        > 1) {
      call.warn(
          "another %s is on %s%s, and the game uses only one of them"
              .formatted(kind, tile.describe(), when()));
    }
  }
}
