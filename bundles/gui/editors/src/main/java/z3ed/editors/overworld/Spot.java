package z3ed.editors.overworld;

import java.awt.Rectangle;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.overworld.Area;
import z3ed.overworld.AreaProperties;
import z3ed.overworld.Entrance;
import z3ed.overworld.Exit;
import z3ed.overworld.TileMap;
import z3ed.overworld.World;
import z3ed.overworld.feature.Census;
import z3ed.overworld.feature.Feature;
import z3ed.overworld.feature.Kind;

/// Where on the overworld an entry is.
///
/// @param state the game's, if the entry is of one
/// @param feature what stands there, if the entry is that
record Spot(int map, Rectangle tiles, OptionalInt state, @Nullable Feature feature) {
  private static final Pattern ENTRY =
      Pattern.compile(
          "overworld/(map|area|entrance|hole|exit|transport|items|sprites/([012]))/0x(\\p{XDigit}{1,3})");
  private static final Pattern CELL = Pattern.compile("\\((\\d{1,2}), (\\d{1,2})\\)");
  private static final Pattern INDEX = Pattern.compile("\\[(\\d{1,4})]");

  static boolean knows(String entry) {
    return ENTRY.matcher(entry).matches();
  }

  /// `at` is as a [Change] from `before` to `rom` gives it. What is gone leads to where it was.
  /// Nothing if the entry is unused in both.
  static Optional<Spot> of(Rom before, Rom rom, String entry, String at) {
    Matcher path = ENTRY.matcher(entry);
    if (!path.matches()) {
      return Optional.empty();
    }
    int id = Integer.parseInt(path.group(3), 16);
    OptionalInt state =
        path.group(2) == null
            ? OptionalInt.empty()
            : OptionalInt.of(Integer.parseInt(path.group(2)));
    return switch (path.group(1)) {
      case "map" -> Optional.of(onMap(TileMap.key(id).id(), at));
      case "area" ->
          Optional.of(
              ofArea(
                  rom,
                  id == AreaProperties.UNDER_THE_BRIDGE ? World.SPECIAL.firstMap() : id,
                  state));
      case "entrance", "hole" -> {
        var key = new Key<>(entry, Entrance.class);
        yield of(Feature.of(key, rom.get(key)), state)
            .or(() -> was(Feature.of(key, before.get(key)), state));
      }
      case "exit", "transport" -> {
        var key = new Key<>(entry, Exit.class);
        yield of(Feature.of(key, rom.get(key)), state)
            .or(() -> was(Feature.of(key, before.get(key)), state));
      }
      default ->
          inList(list(before, id, state), list(rom, id, state), at, state)
              .or(() -> Optional.of(ofArea(rom, id, state)));
    };
  }

  private static List<Feature> list(Rom rom, int area, OptionalInt state) {
    return new Census(rom)
        .in(
            List.of(Area.of(rom, area)),
            state.isPresent() ? Kind.SPRITE : Kind.ITEM,
            state.orElse(1));
  }

  /// A change gives an added thing's index after it, and any other's index before it.
  private static Optional<Spot> inList(
      List<Feature> before, List<Feature> after, String at, OptionalInt state) {
    Matcher place = INDEX.matcher(at);
    if (!place.find()) {
      return Optional.empty();
    }
    int index = Integer.parseInt(place.group(1));
    Optional<Feature> old = onlyIn(before, after, index);
    Optional<Feature> now =
        place.end() < at.length()
            ? old.flatMap(changed -> changed.among(before, after))
            : Optional.empty();
    return now.or(() -> onlyIn(after, before, index))
        .flatMap(feature -> of(feature, state))
        .or(() -> old.flatMap(gone -> was(gone, state)));
  }

  private static Optional<Feature> onlyIn(List<Feature> one, List<Feature> other, int index) {
    return one.stream().skip(index).findFirst().filter(it -> other.stream().noneMatch(it::isLike));
  }

  private static Optional<Spot> was(Feature gone, OptionalInt state) {
    return of(gone, state).map(spot -> new Spot(spot.map, spot.tiles, state, null));
  }

  private static Optional<Spot> of(Feature feature, OptionalInt state) {
    return feature
        .position()
        .map(at -> new Spot(at.map(), Tiles.between(Tiles.of(at), Tiles.of(at)), state, feature));
  }

  private static Spot onMap(int map, String at) {
    Rectangle tiles = Tiles.ofMap(map);
    Matcher cell = CELL.matcher(at);
    if (cell.find()) {
      tiles.setBounds(
          tiles.x + Integer.parseInt(cell.group(1)),
          tiles.y + Integer.parseInt(cell.group(2)),
          1,
          1);
    }
    return new Spot(map, tiles, OptionalInt.empty(), null);
  }

  private static Spot ofArea(Rom rom, int map, OptionalInt state) {
    return new Spot(map, Tiles.of(Area.of(rom, map)), state, null);
  }
}
