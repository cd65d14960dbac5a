package z3ed.editors.dungeon;

import java.awt.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import z3ed.api.UserError;
import z3ed.api.rom.Entry;
import z3ed.dungeon.Entrance;
import z3ed.dungeon.Room;
import z3ed.dungeon.picture.RoomPainter;
import z3ed.editors.parts.Ahead;
import z3ed.workbench.api.Job;
import z3ed.workbench.api.Task;
import z3ed.workbench.api.View;

/// What the editor is looking at, which all of its parts follow. It is for the event thread.
final class Stage {
  /// What a key or a button acts on.
  ///
  /// @param thing as it was last seen, or the model of one that is being added
  record Target(Selection selection, Thing thing) {}

  private record Read(int mark, Scene scene) {}

  private final View view;
  private final Ahead<Target> additions = new Ahead<>();
  private final List<Runnable> listeners = new ArrayList<>();
  private final List<Runnable> leaving = new ArrayList<>();
  private final Set<Integer> layers = new HashSet<>(RoomPainter.ALL_LISTS);
  private Runnable reread = () -> {};
  private int room = -1;
  private @Nullable Scene scene;
  private @Nullable Selection selection;
  private @Nullable Thing selected;
  private @Nullable Target coming;
  private @Nullable Thing ghost;
  private @Nullable Point spot;
  private @Nullable Changed changed;

  Stage(View view) {
    this.view = view;
  }

  /// Begins to follow the ROM.
  void watch() {
    reread = view.watch(this::read, this::show);
  }

  private Function<Job, Read> read() {
    int mark = additions.mark();
    int wanted = room;
    Set<Integer> shown = Set.copyOf(layers);
    Selection held = selection;
    Thing moving = ghost;
    return job ->
        new Read(mark, Scene.read(job, wanted < 0 ? firstRoom(job) : wanted, shown, held, moving));
  }

  /// Where the first dungeon begins, as room 0 may well be bare.
  private static int firstRoom(Job job) {
    try {
      return Entrance.all(job.rom()).stream()
          .map(Entry::value)
          .filter(way -> way.dungeon() != null && way.room() < Room.COUNT)
          .min(Comparator.comparing(Entrance::dungeon))
          .map(Entrance::room)
          .orElse(0);
    } catch (UserError _) {
      return 0;
    }
  }

  private void show(Read done) {
    additions.seen(done.mark());
    Scene read = done.scene();
    room = room < 0 ? read.room() : room;
    if (read.room() == room) {
      if (changed != null && changed.isStale(read.contents())) {
        changed = null;
      }
      scene = read;
      Target added = coming;
      if (added != null && !additions.changes().contains(added)) {
        coming = null;
        if (contents().flatMap(added.selection()::in).isPresent()) {
          spot = null;
          select(added.selection());
        }
      }
      update();
    }
  }

  /// Selects what `edit` adds once that shows, unless the user has chosen something else by then.
  void await(Target added, Task<?> edit) {
    coming = added;
    additions.add(added, edit, reread);
  }

  /// The selected thing, or the one that is about to be: a quick key after Ctrl+D is for the copy.
  Optional<Target> target() {
    return Optional.ofNullable(coming)
        .or(() -> selection().map(held -> new Target(held, selected().orElseThrow())));
  }

  /// `listener` runs after each change to anything here.
  void onChange(Runnable listener) {
    listeners.add(listener);
  }

  /// `listener` hands in what was typed, before something else is selected.
  void onLeave(Runnable listener) {
    leaving.add(listener);
  }

  /// Has each part show what is true again.
  void update() {
    Selection held = selection;
    selected = held == null ? null : contents().flatMap(held::in).orElse(null);
    listeners.forEach(Runnable::run);
  }

  int room() {
    return room;
  }

  void go(int newRoom) {
    if (newRoom != room && newRoom >= 0 && newRoom < Room.COUNT) {
      deselect();
      room = newRoom;
      spot = null;
      reread.run();
      update();
    }
  }

  /// The room that many columns and rows away, if there is one.
  OptionalInt neighbour(int right, int down) {
    int column = room % Room.COLUMNS + right;
    int other = room + right + down * Room.COLUMNS;
    return room < 0 || column < 0 || column >= Room.COLUMNS || other < 0 || other >= Room.COUNT
        ? OptionalInt.empty()
        : OptionalInt.of(other);
  }

  /// The last that was read, which for a moment may be of the room before.
  Optional<Scene> scene() {
    return Optional.ofNullable(scene);
  }

  Optional<Contents> contents() {
    return scene().map(Scene::contents);
  }

  Vocabulary names() {
    return scene().map(Scene::names).orElseGet(() -> new Vocabulary(Map.of()));
  }

  boolean shows(int layer) {
    return layers.contains(layer);
  }

  void show(int layer, boolean shown) {
    var _ = shown ? layers.add(layer) : layers.remove(layer);
    reread.run();
  }

  Optional<Thing> selected() {
    return Optional.ofNullable(selected);
  }

  /// Empty unless it is a thing that is on show.
  Optional<Selection> selection() {
    return selected().map(_ -> selection);
  }

  void select(Thing thing) {
    coming = null;
    if (!thing.equals(selected)) {
      contents().ifPresent(contents -> select(Selection.of(contents, thing)));
    }
  }

  void deselect() {
    select((Selection) null);
  }

  private void select(@Nullable Selection newSelection) {
    leaving.forEach(Runnable::run);
    selection = newSelection;
    coming = null;
    changed = null;
    setGhost(null);
    update();
  }

  /// The selected thing as it is being dragged, and then until its edit shows.
  Optional<Thing> ghost() {
    return selected().map(_ -> ghost != null ? ghost : scene().map(Scene::ghost).orElse(null));
  }

  void setGhost(@Nullable Thing thing) {
    if (!Objects.equals(ghost, thing)) {
      ghost = thing;
      reread.run();
      update();
    }
  }

  /// Drops the ghost, unless another drag has begun.
  void settle(Thing thing) {
    if (thing.equals(ghost)) {
      setGhost(null);
    }
  }

  /// Where the user wants the next new thing.
  Optional<Point> spot() {
    return Optional.ofNullable(spot);
  }

  void setSpot(@Nullable Point point) {
    spot = point;
    update();
  }

  Optional<Changed> changed() {
    return Optional.ofNullable(changed);
  }

  /// Selects the thing that a change is about, or else outlines its place.
  void point(Changed change) {
    go(change.contents().id());
    select(change.isCertain() ? Selection.of(change.contents(), change.thing()) : null);
    changed = change.isCertain() ? null : change;
    update();
  }
}
