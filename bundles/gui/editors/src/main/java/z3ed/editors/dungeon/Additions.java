package z3ed.editors.dungeon;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import z3ed.dungeon.Block;
import z3ed.dungeon.Door;
import z3ed.dungeon.Placed;
import z3ed.dungeon.Pot;
import z3ed.dungeon.RoomObject;
import z3ed.dungeon.Torch;
import z3ed.dungeon.shape.Sizes;
import z3ed.editors.dungeon.Thing.Actor;
import z3ed.editors.dungeon.Thing.Doorway;
import z3ed.editors.dungeon.Thing.Tiled;
import z3ed.editors.parts.Chooser;
import z3ed.editors.parts.Named;
import z3ed.sprite.Sprite;
import z3ed.workbench.api.View;

/// Asks what to add to the room. A new thing goes on the first layer that is on show.
record Additions(View view, Stage stage, RoomEdits edits) {
  /// Sprites and overlords share a list, in which an overlord's id has this added.
  private static final int OVERLORD = 0x100;

  void object() {
    var sample = new ObjectSample(view, stage.room());
    Chooser.ask(
        view,
        "Add Object",
        "Add",
        stage.names().all("room_object"),
        null,
        named -> add(Kind.OBJECT, smallest(named.id(), layer())),
        new Chooser.Aside(sample, named -> sample.show(smallest(named.id(), 3))));
  }

  private static RoomObject smallest(int id, int layer) {
    return Sizes.nearest(new RoomObject(id, 0, 0, 0, layer), 0, 0);
  }

  void sprite() {
    Stream<Named> overlords =
        stage.names().all("overlord").stream()
            .map(named ->
                new Named(OVERLORD + named.id(), named.number(), "overlord: " + named.name()));
    ask(
        "Sprite",
        Stream.concat(stage.names().all("sprite").stream(), overlords).toList(),
        id ->
            edits.add(
                new Actor(0, new Sprite(id % OVERLORD, 0, 0, isLower(), 0, id >= OVERLORD, null)),
                false));
  }

  void chest() {
    ask(
        "Chest",
        stage.names().all("item"),
        item -> add(Kind.OBJECT, smallest(RoomObject.CHEST, layer()).holding(item)));
  }

  void pot() {
    ask(
        "Pot",
        stage.names().all("pot_item"),
        item -> add(Kind.POT, new Pot(item, 0, 0, isLower(), 0)));
  }

  void door() {
    ask(
        "Door",
        stage.names().all("door_type"),
        type -> edits.add(new Doorway(0, new Door(type, Door.Wall.NORTH, 0)), false));
  }

  void torch() {
    add(Kind.TORCH, new Torch(0, 0, isLower(), false, 0));
  }

  void block() {
    add(Kind.BLOCK, new Block(0, 0, isLower(), false, 0));
  }

  private void ask(String what, List<Named> choices, IntConsumer chosen) {
    Chooser.ask(view, "Add " + what, "Add", choices, null, named -> chosen.accept(named.id()));
  }

  private void add(Kind kind, Placed thing) {
    edits.add(new Tiled(kind, 0, thing), false);
  }

  private int layer() {
    return IntStream.of(1, 2, 3).filter(stage::shows).findFirst().orElse(1);
  }

  private boolean isLower() {
    return layer() == 2;
  }
}
