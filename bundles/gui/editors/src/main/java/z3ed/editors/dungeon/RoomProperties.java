package z3ed.editors.dungeon;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.dungeon.Block;
import z3ed.dungeon.Door;
import z3ed.dungeon.Entrance;
import z3ed.dungeon.ObjectRole;
import z3ed.dungeon.Pot;
import z3ed.dungeon.Room;
import z3ed.dungeon.RoomHeader;
import z3ed.dungeon.RoomObject;
import z3ed.dungeon.Torch;
import z3ed.editors.dungeon.Thing.Actor;
import z3ed.editors.dungeon.Thing.Arrival;
import z3ed.editors.dungeon.Thing.Doorway;
import z3ed.editors.dungeon.Thing.Tiled;
import z3ed.editors.parts.Frames;
import z3ed.editors.parts.Named;
import z3ed.sprite.Sprite;
import z3ed.workbench.api.Form;
import z3ed.workbench.api.Task;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Widgets;

/// The Properties of the selected thing, or else of the room.
final class RoomProperties {
  private static final List<String> LAYERS = List.of("upper", "lower");

  /// All that the form depends on. While that stays the same, so does what is being typed.
  private record Subject(
      int id, Room bare, Optional<Selection> selection, Optional<Thing> thing, Vocabulary names) {}

  private final View view;
  private final Stage stage;
  private final RoomEdits edits;
  private final Form onShow = new Form();

  /// The one being filled.
  private Form form = new Form();

  /// What the listeners of the widgets on show take for granted.
  private List<?> basis = List.of();

  private @Nullable Subject shown;

  RoomProperties(View view, Stage stage, RoomEdits edits) {
    this.view = view;
    this.stage = stage;
    this.edits = edits;
    view.properties(onShow);
    stage.onChange(this::show);
    stage.onLeave(() -> Form.commitAll(onShow));
  }

  private void show() {
    Contents contents = stage.contents().orElse(null);
    Subject subject =
        contents == null
            ? null
            : new Subject(
                contents.id(),
                contents
                    .room()
                    .edited(room ->
                        Stream.of(room.objects, room.doors, room.pots, room.torches, room.blocks)
                            .forEach(List::clear)),
                stage.selection(),
                stage.selected(),
                stage.names());
    if (Objects.equals(subject, shown)) {
      return;
    }
    shown = subject;
    form = new Form();
    List<?> now = List.of();
    if (contents != null) {
      RoomHeader header = contents.room().header();
      now =
          List.of(
              contents.id(),
              stage.selection(),
              header.hole(),
              header.stairs(),
              stage.selected().map(thing -> flight(contents, thing)));
      stage
          .selected()
          .ifPresentOrElse(
              thing -> thing(contents, thing, stage.selection().orElseThrow()),
              () -> room(contents));
    }
    boolean anew = !now.equals(basis);
    basis = now;
    Frames.keepingFocus(onShow, () -> (anew ? onShow.clear() : onShow).become(form));
  }

  /// Whatever comes of an edit, the read that follows it has its field show what the ROM has.
  private Fields fields(BiFunction<String, String, Task<Boolean>> edit) {
    return new Fields(
        form,
        view,
        stage.names(),
        (label, option) ->
            edit.apply(label.toLowerCase(Locale.ROOT), option).always(() -> shown = null));
  }

  /// Which of the room's flights of stairs `thing` is, or else -1.
  private static int flight(Contents contents, Thing thing) {
    return thing.value() instanceof RoomObject object && ObjectRole.of(object) == ObjectRole.STAIRS
        ? ObjectRole.STAIRS.among(contents.room().objects().subList(0, thing.index())).size()
        : -1;
  }

  private void room(Contents contents) {
    Room room = contents.room();
    RoomHeader header = room.header();
    Fields set = fields((label, option) -> edits.setRoom(contents.id(), label, option));
    form.heading("Room " + Numbers.hex(contents.id(), 3));
    set.hex("Palette", "palette", header.palette(), 2)
        .hex("Blockset", "blockset", header.blockset(), 2)
        .hex("Spriteset", "spriteset", header.spriteset(), 2)
        .number("Layout", "layout", room.layout())
        .number("Floor 1", "floor1", room.floor1())
        .number("Floor 2", "floor2", room.floor2())
        .named("Layer mode", "layer-mode", "room_layer_mode", header.layerMode())
        .named("Collision", "collision", "room_collision", header.collision())
        .named("Effect", "effect", "room_effect", header.effect())
        .named("Tag 1", "tag1", "room_tag", header.tag1())
        .named("Tag 2", "tag2", "room_tag", header.tag2())
        .hex("Message", "message", room.message(), 3)
        .check("Dark", "dark", header.dark())
        .check("Pits hurt", "pits-hurt", room.pitsHurt());
    form.heading("Leads to");
    set.destination("Hole", "hole", header.hole(), contents.id());
    for (int n = 1; n <= RoomHeader.STAIRS; n++) {
      set.named(
          "Stairs " + n, "stairs" + n, "room", header.stairs().get(n - 1).from(contents.id()));
    }
  }

  private void thing(Contents contents, Thing thing, Selection selection) {
    Fields set = fields((label, option) -> edits.set(selection, label, "set", option));
    Fields move = fields((label, option) -> edits.set(selection, label, "move", option));
    String noun = thing.kind() == Kind.POT ? "pot item" : thing.kind().noun;
    form.heading(Text.capitalised(noun) + (thing instanceof Arrival ? "" : " " + thing.index()));
    switch (thing) {
      case Doorway(_, Door door) -> {
        set.named("Type", "type", "door_type", door.type());
        move.word(
                "Wall",
                "to-wall",
                List.of("north", "south", "west", "east"),
                door.wall().name().toLowerCase(Locale.ROOT))
            .number("Position", "to-position", door.position());
      }
      case Actor(_, Sprite sprite) -> {
        set.named(
            sprite.overlord() ? "Overlord" : "Sprite",
            sprite.nameType(),
            sprite.nameType(),
            sprite.id());
        position(move, thing);
        set.number("Subtype", "subtype", sprite.subtype())
            .word(
                "Drops",
                "drop",
                List.of("none", "small key", "big key"),
                sprite.drop() == null
                    ? "none"
                    : sprite.drop().name().toLowerCase(Locale.ROOT).replace('_', ' '));
      }
      case Arrival way -> entrance(way, set);
      case Tiled tiled -> {
        switch (tiled.value()) {
          case RoomObject object -> object(contents, tiled, object, move, set);
          case Pot pot -> {
            set.named("Item", "item", "pot_item", pot.item());
            position(move, thing);
          }
          case Torch torch -> {
            set.check("Lit from the start", "lit", torch.lit());
            position(move, thing);
          }
          case Block block -> {
            set.check("Falls into the lower layer's pits", "lower-pits", block.lowerPits());
            position(move, thing);
          }
        }
      }
    }
    form.wide(Widgets.button("Room Properties", stage::deselect));
  }

  private static void position(Fields move, Thing thing) {
    Commands.position(thing)
        .forEach((axis, value) ->
            move.number(axis.toUpperCase(Locale.ROOT), "to-" + axis, (Integer) value));
    if (thing.kind() == Kind.OBJECT) {
      List<String> lists = List.of("1 (upper)", "2 (lower)", "3 (upper, last)");
      move.menu(
          "Layer",
          lists,
          lists.get(thing.layer() - 1),
          list -> move.send("Layer", "layer", lists.indexOf(list) + 1));
    } else {
      move.word("Layer", "layer", LAYERS, LAYERS.get(thing.layer() - 1));
    }
  }

  private void object(Contents contents, Thing thing, RoomObject object, Fields move, Fields set) {
    form.show("Object", stage.names().of("room_object", object.id()).toString());
    position(move, thing);
    if (object.hasSize()) {
      move.number("Size", "size", object.size());
    }
    form.show(
        "Covers",
        "%d × %d tiles"
            .formatted(thing.place().width() / Thing.TILE, thing.place().height() / Thing.TILE));
    if (object.isChest()) {
      set.named("Item", "item", "item", Objects.requireNonNullElse(object.item(), Vocabulary.NONE))
          .check("Big chest", "big", object.id() == RoomObject.BIG_CHEST);
    }
    int flight = flight(contents, thing);
    if (flight >= 0 && flight < RoomHeader.STAIRS) {
      RoomHeader.Destination way = contents.room().header().stairs().get(flight);
      String option = "stairs" + (flight + 1);
      fields((_, words) -> edits.setRoom(contents.id(), "stairs " + (flight + 1), words))
          .destination("Leads to", option, way, contents.id());
      form.wide(Widgets.button("Go There", () -> stage.go(way.from(contents.id()))));
    }
  }

  private void entrance(Arrival arrival, Fields set) {
    Entrance way = arrival.value().value();
    form.show(
        "Entrance",
        arrival.isSpawnPoint()
            ? stage.names().name(arrival)
            : stage.names().of("entrance", arrival.value().key().id()).toString());
    set.named("Room", "room", "room", way.room());
    position(set, arrival);
    Vocabulary names = stage.names();
    Named dungeon = names.of("dungeon", Objects.requireNonNullElse(way.dungeon(), Vocabulary.NONE));
    set.menu(
        "In dungeon",
        Stream.concat(
                names.all("dungeon").stream(),
                Stream.of(names.of("dungeon", Vocabulary.NONE), dungeon))
            .distinct()
            .toList(),
        dungeon,
        chosen -> set.send("Dungeon", "dungeon", chosen.number()));
    set.number("Floor", "floor", way.floor())
        .hex("Graphics", "graphics", way.mainGraphics(), 2)
        .hex("Music", "music", way.music(), 2);
  }
}
