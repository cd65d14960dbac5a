package z3ed.overworld.picture;

import java.util.List;
import java.util.stream.Stream;
import z3ed.api.Numbers;
import z3ed.api.picture.Box;
import z3ed.api.picture.Overlay;
import z3ed.api.picture.Picture;
import z3ed.api.rom.Rom;
import z3ed.overworld.Area;
import z3ed.overworld.feature.Feature;
import z3ed.overworld.feature.Kind;

/// Draws a grid and [Feature]s over maps.
public final class Marks {
  private static final int TILE = MapPainter.TILE;
  private static final int MAP = MapPainter.MAP;
  private static final int STEP = 4;
  private static final int ARRIVAL = 0x80FF80;

  private Marks() {}

  /// `picture` shows `maps` row by row. Each is ruled and numbered by itself, as commands count.
  public static void draw(Picture picture, List<Integer> maps, List<Feature> features) {
    int columns = picture.width() / MAP;
    for (int i = 0; i < maps.size(); i++) {
      var part = new Box(i % columns * MAP, i / columns * MAP, MAP, MAP);
      Overlay.grid(picture, part, TILE, STEP);
      Overlay.label(
          picture,
          part.x() + TILE,
          part.y() + 1,
          "map " + Numbers.hex(maps.get(i), 2),
          Picture.INK);
    }
    for (Feature feature : features) {
      feature
          .position()
          .filter(at -> maps.contains(at.map()))
          .ifPresent(at -> {
            int i = maps.indexOf(at.map());
            mark(picture, box(at.x(), at.y()).moved(i % columns * MAP, i / columns * MAP), feature);
          });
    }
  }

  /// An exit is often on its entrance's tile and an item on its hole's, so their labels go below.
  private static void mark(Picture picture, Box box, Feature feature) {
    Kind kind = feature.kind();
    boolean below = kind == Kind.ITEM || kind == Kind.EXIT || kind == Kind.TRANSPORT;
    Overlay.mark(picture, box, "", color(kind));
    Overlay.label(
        picture,
        box.x() + 1,
        box.y() + (below ? TILE / 2 : 1),
        letter(kind) + feature.index(),
        color(kind));
  }

  /// The area of `map`, with `features` marked.
  static Picture onArea(Rom rom, int map, List<Feature> features) {
    Area area = Area.of(rom, map);
    Picture picture = MapPainter.paint(rom, area.maps(), area.columns());
    if (!features.isEmpty()) {
      draw(picture, area.maps(), features);
    }
    return picture;
  }

  /// The area that `feature` is in, with that alone marked.
  static Picture of(Rom rom, Feature feature) {
    if (feature.position().isEmpty()) {
      var blank = new Picture(4 * TILE, TILE, Picture.PAPER);
      blank.text(0, 0, "unused", 2, Picture.INK);
      return blank;
    }
    return onArea(rom, feature.area(), List.of(feature));
  }

  /// The tiles of those that only one side has, in the picture of their area.
  static List<Box> differences(List<Feature> before, List<Feature> after) {
    List<Feature> all =
        Stream.concat(before.stream(), after.stream()).filter(Feature::inUse).toList();
    if (all.stream().map(Feature::area).distinct().count() > 1) {
      // The two pictures show different places.
      return List.of();
    }
    return all.stream()
        .filter(f -> before.stream().noneMatch(f::isLike) || after.stream().noneMatch(f::isLike))
        .map(f -> box(f.x(), f.y()))
        .toList();
  }

  private static Box box(int x, int y) {
    return new Box(TILE * x, TILE * y, TILE, TILE);
  }

  public static String letter(Kind kind) {
    return kind == Kind.EXIT ? "X" : kind.name().substring(0, 1);
  }

  public static int color(Kind kind) {
    return switch (kind) {
      case SPRITE -> Overlay.SPRITE;
      case ITEM -> Overlay.ITEM;
      case ENTRANCE, HOLE -> Overlay.DOOR;
      case EXIT, TRANSPORT -> ARRIVAL;
    };
  }
}
