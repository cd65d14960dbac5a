package z3ed.editors.overworld;

import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.editors.parts.Markers;
import z3ed.overworld.Area;
import z3ed.overworld.Position;
import z3ed.overworld.World;
import z3ed.overworld.feature.Feature;
import z3ed.overworld.feature.Kind;
import z3ed.workbench.api.Task;
import z3ed.workbench.api.Widgets;

/// Selects, drags, adds and removes the things of some kinds.
final class FeatureTool implements Tool {
  private final Scene scene;
  private final List<Kind> kinds;
  private final Choices choices;
  private final WorldCanvas canvas;

  /// Those that an edit has moved or removed, until the survey has caught up. Meanwhile `selected`
  /// is what the edit should make of it, so that a second edit can follow at once.
  private final List<Feature> lifted = new ArrayList<>();

  private @Nullable Feature selected;
  private @Nullable Point carried;
  private boolean pressedAgain;

  /// What there was when the selection last followed the scene.
  private List<Feature> followed = List.of();

  private int followedState;

  FeatureTool(Scene scene, WorldCanvas canvas, Kind... kinds) {
    this.scene = scene;
    this.canvas = canvas;
    choices = new Choices(scene);
    this.kinds = List.of(kinds);
  }

  @Override
  public String hint() {
    return "Drag to move, or with Ctrl to copy. Double-click to add. Delete removes.";
  }

  @Override
  public boolean marks(Kind kind) {
    return kinds.contains(kind);
  }

  private Stream<Feature> shown() {
    return Stream.concat(
            scene.features().filter(feature -> marks(feature.kind()) && !lifted.contains(feature)),
            Stream.ofNullable(selected))
        .distinct();
  }

  private List<Feature> at(Point tile) {
    return shown().filter(feature -> tile(feature).equals(tile)).toList();
  }

  private static Point tile(Feature feature) {
    return Tiles.of(feature).orElseThrow();
  }

  void select(@Nullable Feature feature) {
    selected = feature;
    scene.select(null);
  }

  @Override
  public void pressed(Point tile, MouseEvent event) {
    List<Feature> here = at(tile);
    pressedAgain = selected != null && here.contains(selected);
    if (here.isEmpty()) {
      selected = null;
      scene.select(Tiles.between(tile, tile));
      if (event.getClickCount() == 2 && SwingUtilities.isLeftMouseButton(event)) {
        add(event.isShiftDown() ? kinds.getLast() : kinds.getFirst());
      }
      return;
    } else if (!pressedAgain) {
      select(here.getLast());
    }
    carried = SwingUtilities.isLeftMouseButton(event) ? tile : null;
  }

  @Override
  public void dragged(Point tile) {
    carried = carried == null ? null : tile;
  }

  @Override
  public void released(Point tile, MouseEvent event) {
    Feature held = carried == null ? null : selected;
    carried = null;
    if (held == null) {
      return;
    } else if (!tile.equals(tile(held))) {
      if (event.isControlDown() || event.isMetaDown()) {
        add(held.kind(), held.id(), scene.position(tile));
      } else {
        move(scene.position(tile));
      }
    } else if (pressedAgain) {
      // Each click brings up the next of those that share a tile.
      List<Feature> here = at(tile);
      select(here.get((here.indexOf(held) + 1) % here.size()));
    }
  }

  @Override
  public boolean cancel() {
    boolean any = selected != null;
    selected = carried == null ? null : selected;
    carried = null;
    return any;
  }

  @Override
  public boolean nudge(int right, int down) {
    if (selected != null) {
      Point tile = tile(selected);
      Position.find(scene.world().firstMap(), tile.x + right, tile.y + down).ifPresent(this::move);
    }
    return selected != null;
  }

  /// Where the selected one is.
  Optional<Position> position() {
    return Optional.ofNullable(selected).flatMap(Feature::position);
  }

  /// Moves the selected one, and goes along.
  void move(Position to) {
    Feature from = selected;
    if (from == null) {
      return;
    }
    // The areas of another world are not known yet.
    Feature expected =
        scene.survey.get().area(to.map()).map(area -> moved(from, area, to)).orElse(null);
    replace(
            from,
            expected,
            "Move %s to %s".formatted(FeatureMarks.title(from), to.describe()),
            commands -> commands.move(from, to))
        .then(_ -> {
          if (expected == null) {
            goTo(to);
            selectNew(
                to,
                other ->
                    other.kind() == from.kind()
                        && (from.kind().isListedByArea() || other.index() == from.index()));
          }
        });
    if (expected != null) {
      goTo(to);
    }
  }

  private void goTo(Position place) {
    scene.easel.setMap(place.map());
    canvas.scrollToShow(Tiles.of(place));
  }

  /// Selects what an edit has put on `place`, once the survey has it.
  private void selectNew(Position place, Predicate<Feature> fits) {
    scene.survey.refresh(() ->
        at(Tiles.of(place)).reversed().stream().filter(fits).findFirst().ifPresent(this::select));
  }

  /// What comes into an area goes to the end of its list.
  private Feature moved(Feature from, Area area, Position to) {
    int index =
        from.kind().isListedByArea() && area.parent() != from.area()
            ? (int) shown().filter(other -> other.area() == area.parent()).count()
            : from.index();
    return new Feature(from.kind(), index, from.id(), area.parent(), area.x(to), area.y(to), true);
  }

  @Override
  public void delete() {
    Feature gone = selected;
    if (gone != null) {
      choices.confirm(
          "Remove",
          gone,
          () ->
              replace(
                  gone,
                  null,
                  "Remove " + FeatureMarks.title(gone),
                  commands -> commands.remove(gone)));
    }
  }

  /// Shows `expected` in place of `old` at once, and `old` again if the edit is refused.
  private Task<Boolean> replace(
      Feature old, @Nullable Feature expected, String description, Consumer<FeatureCommands> edit) {
    int state = scene.state();
    lifted.add(old);
    select(expected);
    return scene
        .edit(
            description,
            job -> edit.accept(new FeatureCommands(job, state)),
            () -> selected = Objects.equals(selected, expected) ? old : selected)
        .always(() -> scene.survey.refresh(() -> lifted.remove(old)));
  }

  /// Edits the selected one where it stands.
  void change(BiConsumer<FeatureCommands, Feature> edit) {
    if (selected != null) {
      change(selected, scene.state(), edit);
    }
  }

  /// Asks what the selected one is to be. Another may be selected by the time of the answer.
  void changeId() {
    Feature feature = selected;
    int state = scene.state();
    if (feature != null) {
      choices.askToChange(
          feature, id -> change(feature, state, (commands, _) -> commands.setId(feature, id)));
    }
  }

  private void change(Feature feature, int state, BiConsumer<FeatureCommands, Feature> edit) {
    scene.edit(
        "Change " + FeatureMarks.title(feature),
        job -> edit.accept(new FeatureCommands(job, state), feature));
  }

  @Override
  public void insert() {
    add(kinds.getFirst());
  }

  /// Asks what to add on the selected tile, or else in the middle of the view.
  private void add(Kind kind) {
    Position at =
        scene.position(scene.selection().map(Rectangle::getLocation).orElseGet(canvas::middle));
    choices.askToAdd(kind, id -> add(kind, id, at));
  }

  private void add(Kind kind, @Nullable Integer id, Position at) {
    int state = scene.state();
    List<Feature> before = at(Tiles.of(at));
    scene
        .edit(
            "Add %s on %s".formatted(kind, at.describe()),
            job -> new FeatureCommands(job, state).add(kind, id, at))
        .then(_ -> selectNew(at, other -> !before.contains(other)));
  }

  /// The selection stays with its thing through undo and others' edits, and ends when that goes.
  @Override
  public void follow() {
    Feature old = selected;
    boolean otherState = followedState != scene.state();
    followedState = scene.state();
    if (old != null && old.kind() == Kind.SPRITE && otherState) {
      selected = null;
    } else if (lifted.isEmpty() || (old != null && World.of(old.area()) != scene.world())) {
      List<Feature> now = scene.features().toList();
      selected = old == null ? null : old.among(followed, now).orElse(null);
      followed = now;
    }
  }

  @Override
  public void paint(Markers markers, Rectangle visible, @Nullable Point hover) {
    var marks = new FeatureMarks(markers, visible, scene.survey.get());
    shown()
        .forEach(feature -> {
          boolean held = carried != null && feature.equals(selected);
          marks.mark(feature, Tiles.pixels(tile(feature)), !held);
        });
    Feature chosen = selected;
    if (chosen != null) {
      Rectangle place = Tiles.pixels(carried != null ? carried : tile(chosen));
      if (carried != null) {
        marks.mark(chosen, place, true);
      }
      marks.door(chosen);
      markers.selection(place);
      marks.label(chosen, place);
    }
    if (hover != null && carried == null && (chosen == null || !tile(chosen).equals(hover))) {
      at(hover).reversed().stream()
          .limit(1)
          .forEach(feature -> marks.label(feature, Tiles.pixels(hover)));
    }
  }

  @Override
  public void describe(Inspector inspector) {
    Survey survey = scene.survey.get();
    if (selected != null) {
      new FeatureForm(scene, this, selected).describe(inspector);
      return;
    }
    for (Kind kind : kinds) {
      String name = Text.capitalised(kind.toString());
      long count = scene.features().filter(feature -> feature.kind() == kind).count();
      Integer free = survey.free(kind).map(Long::intValue).orElse(null);
      inspector.add(
          form ->
              form.heading(name + "s")
                  .wide(
                      Widgets.named(
                          "label:" + name + "s",
                          new JLabel(
                              count
                                  + " in this world"
                                  + (free == null
                                      ? ""
                                      : ", %s free".formatted(Numbers.count(free, "slot"))))))
                  .wide(Widgets.button("Add " + name, () -> add(kind))),
          kind,
          count,
          free);
    }
    AreaForm.describe(scene, inspector);
  }
}
