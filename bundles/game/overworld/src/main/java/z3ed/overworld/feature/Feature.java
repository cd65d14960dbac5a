package z3ed.overworld.feature;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import z3ed.api.rom.Key;
import z3ed.overworld.Entrance;
import z3ed.overworld.Exit;
import z3ed.overworld.HiddenItems;
import z3ed.overworld.Position;
import z3ed.sprite.SpriteList;

/// One thing that stands at (x, y) from the top left of `area`.
///
/// @param index its place in its area's list, or in the game's one table of its kind
/// @param id what it is or leads to; the bird's landing places have none
public record Feature(
    Kind kind, int index, @Nullable Integer id, int area, int x, int y, boolean inUse) {
  public static List<Feature> of(int area, SpriteList list) {
    return numbered(
        list.sprites(), (i, s) -> new Feature(Kind.SPRITE, i, s.id(), area, s.x(), s.y(), true));
  }

  public static List<Feature> of(int area, HiddenItems list) {
    return numbered(
        list.items(),
        (i, item) -> new Feature(Kind.ITEM, i, item.id(), area, item.x(), item.y(), true));
  }

  public static Feature of(Key<Entrance> key, Entrance way) {
    Kind kind = Entrance.isHole(key) ? Kind.HOLE : Kind.ENTRANCE;
    return new Feature(kind, key.id(), way.entrance(), way.area(), way.x(), way.y(), way.inUse());
  }

  public static Feature of(Key<Exit> key, Exit exit) {
    boolean transport = Exit.isTransport(key);
    return new Feature(
        transport ? Kind.TRANSPORT : Kind.EXIT,
        key.id(),
        transport ? exit.whirlpoolFrom() : exit.room(),
        exit.area(),
        exit.x(),
        exit.y(),
        exit.inUse());
  }

  private static <T> List<Feature> numbered(List<T> list, BiFunction<Integer, T, Feature> feature) {
    return IntStream.range(0, list.size()).mapToObj(i -> feature.apply(i, list.get(i))).toList();
  }

  /// Its map and tile, unless it is unused or off the edge of the world.
  public Optional<Position> position() {
    return inUse ? Position.find(area, x, y) : Optional.empty();
  }

  /// What has become of it, where an edit has made `after` of `before`. In a list, one that was
  /// there already and has only slid to its index is another.
  public Optional<Feature> among(List<Feature> before, List<Feature> after) {
    List<Feature> ofKind = after.stream().filter(other -> other.kind == kind).toList();
    if (!kind.isListedByArea()) {
      return ofKind.stream().filter(other -> other.index == index).findFirst();
    }
    Comparator<Feature> nearest = Comparator.comparingInt(other -> Math.abs(other.index - index));
    return ofKind.stream()
        .filter(this::isLike)
        .min(nearest)
        .or(() ->
            ofKind.stream()
                .filter(other -> other.area == area)
                .filter(other -> Objects.equals(id, other.id) || (x == other.x && y == other.y))
                .filter(other ->
                    before.stream().noneMatch(old -> old.kind == kind && old.isLike(other)))
                .min(nearest));
  }

  /// Whether it is the same thing on the same tile, whatever its index.
  public boolean isLike(Feature other) {
    return Objects.equals(id, other.id) && area == other.area && x == other.x && y == other.y;
  }
}
