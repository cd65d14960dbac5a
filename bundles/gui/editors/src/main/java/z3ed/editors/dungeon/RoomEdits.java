package z3ed.editors.dungeon;

import java.awt.Point;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.dungeon.Entrance;
import z3ed.dungeon.RoomObject;
import z3ed.dungeon.shape.Sizes;
import z3ed.editors.dungeon.Thing.Tiled;
import z3ed.workbench.api.Job;
import z3ed.workbench.api.Task;
import z3ed.workbench.api.View;

/// The editor's edits, each one step to undo.
final class RoomEdits {
  private final View view;
  private final Stage stage;
  private @Nullable Thing copied;

  RoomEdits(View view, Stage stage) {
    this.view = view;
    this.stage = stage;
  }

  Task<Boolean> setRoom(int room, String label, String option) {
    return view.edit(
        "Set %s of room %s".formatted(label, Numbers.hex(room, 3)),
        job -> run(job, Commands.join(Commands.inRoom("set-room", room), List.of(option))));
  }

  /// `verb` is `move` or `set`.
  Task<Boolean> set(Selection selection, String label, String verb, String option) {
    return change(
        selection,
        "Set %s of".formatted(label),
        (contents, thing) -> Commands.join(Commands.on(verb, contents, thing), List.of(option)));
  }

  /// Ends a drag.
  void drop(Thing ghost) {
    stage
        .selection()
        .ifPresent(selection -> {
          Thing held = stage.selected().orElseThrow();
          boolean resized = Commands.position(ghost).equals(Commands.position(held));
          change(
                  selection,
                  resized ? "Resize" : "Move",
                  (contents, thing) -> {
                    if (thing.index() != ghost.index()) {
                      throw new UserError("the room changed during the drag, so nothing was moved");
                    }
                    return Commands.become(contents, ghost);
                  })
              .always(() -> stage.settle(ghost));
        });
  }

  void nudge(int right, int down) {
    changeSelected(
        "Move", (contents, thing) -> Commands.become(contents, thing.nudged(right, down)));
  }

  void resize(int across, int down) {
    if (isOnObject()) {
      changeSelected(
          "Resize",
          (contents, thing) ->
              Commands.become(
                  contents,
                  new Tiled(
                      Kind.OBJECT,
                      thing.index(),
                      Sizes.next((RoomObject) thing.value(), across, down))));
    }
  }

  /// `order` is as `move-object` takes it.
  void reorder(String order) {
    if (isOnObject()) {
      changeSelected(
          "Reorder",
          (contents, thing) ->
              Commands.join(
                  Commands.on("move", contents, thing), List.of(Commands.option("order", order))));
    }
  }

  private boolean isOnObject() {
    return targeted().filter(thing -> thing.kind() == Kind.OBJECT).isPresent();
  }

  private Optional<Thing> targeted() {
    return stage.target().map(Stage.Target::thing);
  }

  void toLayer(int layer) {
    stage
        .target()
        .map(Stage.Target::selection)
        .filter(selection -> selection.kind != Kind.DOOR)
        .ifPresent(
            selection -> set(selection, "the layer", "move", Commands.option("layer", layer)));
  }

  void remove() {
    changeSelected("Remove", (contents, thing) -> Commands.on("remove", contents, thing));
  }

  void copy() {
    targeted()
        .ifPresent(thing -> {
          copied = thing;
          view.tell("Copied " + stage.names().name(thing));
        });
  }

  void paste() {
    if (copied != null) {
      add(copied, true);
    }
  }

  void duplicate() {
    targeted().ifPresent(thing -> add(thing, true));
  }

  /// Adds the like of `model` at the marked spot, if there is one. Otherwise a copy goes to the
  /// model's own place or beside it, and a new thing to a free spot.
  void add(Thing model, boolean isCopy) {
    int room = stage.room();
    Optional<Point> spot = stage.spot();
    var added = new Selection(room, model.kind());
    Task<?> edit =
        view.edit(
            describe("Add", stage.names().name(model), room),
            job -> {
              Contents before = Contents.of(job.rom(), room);
              List<String> words = Commands.add(room, model);
              if (spot.isPresent() || isCopy) {
                run(
                    job,
                    at(
                        words,
                        spot.map(point -> movedTo(model, point))
                            .orElseGet(() -> beside(model, before))));
              } else {
                addAnywhere(job, words, model, before);
              }
              added.follow(before, null, Contents.of(job.rom(), room));
            });
    stage.await(new Stage.Target(added, model), edit);
  }

  private static void addAnywhere(Job job, List<String> words, Thing model, Contents contents) {
    try {
      run(job, model.kind() == Kind.DOOR ? at(words, beside(model, contents)) : words);
    } catch (UserError _) {
      // A room may have no bare floor. Any other refusal comes again.
      run(
          job,
          at(words, movedTo(model, new Point(Entrance.ROOM_SIDE / 2, Entrance.ROOM_SIDE / 2))));
    }
  }

  private static List<String> at(List<String> words, Thing placed) {
    return Commands.join(words, Commands.options("", Commands.position(placed)));
  }

  private static Thing movedTo(Thing thing, Point point) {
    return thing.movedBy(point.x - thing.place().x(), point.y - thing.place().y());
  }

  /// At the first place from its own, going down and right, where none of its kind is.
  private static Thing beside(Thing model, Contents contents) {
    List<?> taken = contents.things(model.kind()).stream().map(Commands::position).toList();
    return IntStream.range(0, 32)
        .mapToObj(steps ->
            model.movedBy(
                steps * 2 * Thing.TILE, model.kind() == Kind.DOOR ? 0 : steps * 2 * Thing.TILE))
        .filter(moved -> !taken.contains(Commands.position(moved)))
        .findFirst()
        .orElse(model);
  }

  private void changeSelected(String verb, BiFunction<Contents, Thing, List<String>> words) {
    stage.target().ifPresent(target -> change(target.selection(), verb, words));
  }

  /// The thing is found when the edit's turn comes: those before it may have moved it.
  private Task<Boolean> change(
      Selection selection, String verb, BiFunction<Contents, Thing, List<String>> words) {
    String what = targeted().map(stage.names()::name).orElse(selection.kind.noun);
    return view.edit(
        describe(verb, what, selection.room),
        job -> {
          Contents before = Contents.of(job.rom(), selection.room);
          Thing thing =
              selection
                  .in(before)
                  .orElseThrow(() ->
                      new UserError(
                          "the selected %s is no longer in the room"
                              .formatted(selection.kind.noun)));
          run(job, words.apply(before, thing));
          selection.follow(before, thing, Contents.of(job.rom(), selection.room));
        });
  }

  private static String describe(String verb, String what, int room) {
    return "%s %s in room %s".formatted(verb, what, Numbers.hex(room, 3));
  }

  private static void run(Job job, List<String> words) {
    job.run(words.toArray());
  }
}
