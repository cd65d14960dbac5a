package z3ed.editors.overworld;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import z3ed.api.rom.Rom;
import z3ed.overworld.Area;
import z3ed.overworld.Position;
import z3ed.overworld.World;
import z3ed.overworld.feature.Feature;
import z3ed.overworld.feature.Kind;
import z3ed.sprite.SpriteList;
import z3ed.workbench.api.Job;

/// The commands that edit what stands on the overworld, in one state of the game.
record FeatureCommands(Job job, int state) {
  /// `id` is null for a transport of the bird's.
  void add(Kind kind, @Nullable Integer id, Position at) {
    run(
        "add",
        kind,
        at.map(),
        List.of("--map", at.map(), "--x", at.x(), "--y", at.y()),
        id == null ? List.of() : List.of(option(kind), id));
  }

  void move(Feature feature, Position to) {
    run("move", feature, List.of("--to-map", to.map(), "--to-x", to.x(), "--to-y", to.y()));
  }

  void remove(Feature feature) {
    run("remove", feature, List.of());
  }

  /// Changes what it is, or where it leads to or from.
  void setId(Feature feature, int id) {
    if (feature.kind() == Kind.ENTRANCE || feature.kind() == Kind.HOLE) {
      run(
          "move",
          feature,
          List.of("--to-x", feature.x(), "--to-y", feature.y(), option(feature.kind()), id));
    } else {
      set(feature, option(feature.kind()), id);
    }
  }

  void set(Feature feature, String option, Object value) {
    run("set", feature, List.of(option + "=" + value));
  }

  private static String option(Kind kind) {
    return switch (kind) {
      case SPRITE -> "--sprite";
      case ITEM -> "--item";
      case ENTRANCE, HOLE -> "--leads-to";
      case EXIT -> "--room";
      case TRANSPORT -> "--whirlpool";
    };
  }

  /// It is picked by both index and place, so if another has taken its index, nothing is edited.
  private void run(String verb, Feature feature, List<Object> more) {
    run(
        verb,
        feature.kind(),
        feature.area(),
        List.of(
            "--map",
            feature.area(),
            "--index",
            feature.index(),
            "--x",
            feature.x(),
            "--y",
            feature.y()),
        more);
  }

  private void run(String verb, Kind kind, int map, List<Object> which, List<Object> more) {
    var words = new ArrayList<Object>(List.of("overworld", verb + "-" + kind));
    words.addAll(which);
    words.addAll(more);
    if (kind == Kind.SPRITE) {
      words.addAll(List.of("--state", isShared(map) ? "1,2" : state));
    }
    job.run(words.toArray());
  }

  /// Outside the Light World one list serves two states, and an edit keeps it so.
  private boolean isShared(int map) {
    Rom rom = job.rom();
    int area = Area.of(rom, map).parent();
    return World.of(area) != World.LIGHT
        && state > 0
        && rom.get(SpriteList.ofArea(1, area)).equals(rom.get(SpriteList.ofArea(2, area)));
  }
}
