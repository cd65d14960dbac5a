package z3ed.overworld.feature;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import z3ed.api.UserError;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.overworld.Area;
import z3ed.overworld.Entrance;
import z3ed.overworld.Exit;
import z3ed.overworld.HiddenItems;
import z3ed.sprite.SpriteList;

/// Finds the [Feature]s of one ROM.
public final class Census {
  private final Rom rom;
  private final Set<Kind> leftOut = EnumSet.noneOf(Kind.class);
  private @Nullable Set<Key<SpriteList>> spriteLists;

  public Census(Rom rom) {
    this.rom = rom;
  }

  /// Those of one kind in `areas`. Only sprites depend on the `state`.
  public List<Feature> in(List<Area> areas, Kind kind, int state) {
    if (!kind.isListedByArea()) {
      var maps = new HashSet<Integer>();
      areas.forEach(area -> maps.addAll(area.maps()));
      return table(kind).stream()
          .filter(feature -> feature.inUse() && maps.contains(feature.area()))
          .toList();
    }
    var found = new ArrayList<Feature>();
    for (Area area : areas) {
      int parent = area.parent();
      if (kind == Kind.SPRITE && hasSprites(state, area)) {
        found.addAll(Feature.of(parent, rom.get(SpriteList.ofArea(state, parent))));
      } else if (kind == Kind.ITEM
          && rom.keys(HiddenItems.class).contains(HiddenItems.key(parent))) {
        found.addAll(Feature.of(parent, rom.get(HiddenItems.key(parent))));
      }
    }
    return found;
  }

  /// As [#in], but a kind that a hack has made unreadable is only warned of.
  public List<Feature> readable(List<Area> areas, Kind kind, int state, Consumer<String> warn) {
    try {
      return in(areas, kind, state);
    } catch (UserError e) {
      if (leftOut.add(kind)) {
        warn.accept("%ss are left out: %s".formatted(kind, e.getMessage()));
      }
      return List.of();
    }
  }

  /// Whether the game has a list for `area` in `state`.
  public boolean hasSprites(int state, Area area) {
    if (spriteLists == null) {
      spriteLists = new HashSet<>(rom.keys(SpriteList.class));
    }
    return spriteLists.contains(SpriteList.ofArea(state, area.parent()));
  }

  /// All entrances, holes, exits or transports, the unused ones too.
  public List<Feature> table(Kind kind) {
    return switch (kind) {
      case ENTRANCE, HOLE ->
          rom.keys(Entrance.class).stream()
              .filter(key -> Entrance.isHole(key) == (kind == Kind.HOLE))
              .map(key -> Feature.of(key, rom.get(key)))
              .toList();
      case EXIT, TRANSPORT ->
          rom.keys(Exit.class).stream()
              .filter(key -> Exit.isTransport(key) == (kind == Kind.TRANSPORT))
              .map(key -> Feature.of(key, rom.get(key)))
              .toList();
      case SPRITE, ITEM ->
          throw new IllegalArgumentException("each area has its own " + kind + "s");
    };
  }
}
