package z3ed.editors.overworld;

import java.awt.Point;
import java.awt.Rectangle;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.api.UserError;
import z3ed.overworld.Position;
import z3ed.overworld.World;
import z3ed.overworld.feature.Feature;
import z3ed.workbench.api.Job;
import z3ed.workbench.api.Task;
import z3ed.workbench.api.View;

/// What the Overworld Editor shows, for its canvas and tools. The world is that of the current map.
final class Scene {
  final View view;
  final Easel easel;
  final Inspector inspector = new Inspector();
  final Feed<Atlas> atlas = new Feed<>(Atlas.EMPTY);
  final Feed<Survey> survey = new Feed<>(Survey.EMPTY);

  private final Runnable changed;
  private World world;
  private int state = 1;

  private @Nullable Rectangle selection;

  /// `changed` runs whenever there is something else to show.
  Scene(View view, Runnable changed, Runnable brushPicked) {
    this.view = view;
    this.changed = changed;
    easel = Easel.join(view, brushPicked, this::mapChanged);
    world = World.of(easel.map());
  }

  /// Starts to follow the ROM. The maps under the pixels that are `seen` are painted first.
  void start(Supplier<Rectangle> seen) {
    atlas.start(
        view,
        () -> {
          Atlas earlier = atlas.get();
          World shown = world;
          Rectangle pixels = seen.get();
          return job -> earlier.next(job.rom(), shown, pixels);
        },
        () -> {
          changed();
          if (!atlas.get().complete()) {
            atlas.refresh();
          }
        });
    survey.start(
        view,
        () -> {
          World shown = world;
          int when = state;
          return job -> Survey.of(job.rom(), job.caller().names(), shown, when);
        },
        changed);
  }

  void changed() {
    changed.run();
  }

  private void mapChanged() {
    if (World.of(easel.map()) != world) {
      world = World.of(easel.map());
      selection = null;
      atlas.refresh();
      survey.refresh();
    }
    changed();
  }

  World world() {
    return world;
  }

  /// The state of the game, whose sprites are shown.
  int state() {
    return state;
  }

  void setState(int wanted) {
    if (state != wanted) {
      state = wanted;
      survey.refresh();
    }
  }

  /// In tiles.
  Optional<Rectangle> selection() {
    return Optional.ofNullable(selection).map(Rectangle::new);
  }

  void select(@Nullable Rectangle tiles) {
    selection = tiles == null ? null : new Rectangle(tiles);
    changed();
  }

  Position position(Point tile) {
    return Tiles.position(world, tile);
  }

  /// Those of this world. For a moment after a change of world, the survey is still the last one's.
  Stream<Feature> features() {
    return survey.get().features().stream().filter(feature -> World.of(feature.area()) == world);
  }

  /// Makes one step to undo.
  Task<Boolean> edit(String description, Consumer<Job> work) {
    return edit(description, work, () -> {});
  }

  /// `refused` runs if it fails, and the error is shown.
  Task<Boolean> edit(String description, Consumer<Job> work, Runnable refused) {
    return view.edit(description, work)
        .failed(error -> {
          refused.run();
          refuse(error);
        });
  }

  void refuse(UserError error) {
    view.fail(error);
    inspector.spoil();
    changed();
  }
}
