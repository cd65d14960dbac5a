package z3ed.editors.dungeon;

import java.awt.Dimension;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JToolBar;
import z3ed.editors.dungeon.RoomCanvas.Aid;
import z3ed.editors.parts.ZoomTools;
import z3ed.workbench.api.Widgets;

/// The strips of buttons over the canvas.
record Toolbars(Stage stage, RoomCanvas canvas, RoomEdits edits, Additions additions) {
  /// What adds things, and what acts on the selected one.
  JToolBar tools() {
    JToolBar bar = Widgets.toolbar("Toolset");
    bar.add(Widgets.hint("Add "));
    add(bar, "Object", "A wall, a floor, stairs or any other object", additions::object);
    add(bar, "Sprite", "A sprite or an overlord", additions::sprite);
    add(bar, "Door", "A door", additions::door);
    add(bar, "Chest", "A chest with an item", additions::chest);
    add(bar, "Pot", "A pot with an item under it", additions::pot);
    add(bar, "Torch", "A torch", additions::torch);
    add(bar, "Block", "A push block", additions::block);
    bar.addSeparator();
    Predicate<Kind> own = kind -> kind != Kind.ENTRANCE;
    Predicate<Kind> object = kind -> kind == Kind.OBJECT;
    onSelected(
        bar,
        "Duplicate",
        "5,5 14,5 14,14 5,14 z; 2,11 2,2 11,2",
        "Duplicate (Ctrl+D)",
        own,
        edits::duplicate);
    onSelected(
        bar,
        "Delete",
        "2,4 14,4; 6,4 6,2 10,2 10,4; 4,4 5,14 11,14 12,4",
        "Delete (Delete)",
        own,
        edits::remove);
    onSelected(
        bar,
        "ToFront",
        "3,2 13,2; 8,14 8,5; 4,9 8,5 12,9",
        "Bring to the front (Shift+Page Up)",
        object,
        () -> edits.reorder("front"));
    onSelected(
        bar,
        "Forward",
        "4,10 8,6 12,10",
        "Bring forward (Page Up)",
        object,
        () -> edits.reorder("forward"));
    onSelected(
        bar,
        "Backward",
        "4,6 8,10 12,6",
        "Send backward (Page Down)",
        object,
        () -> edits.reorder("backward"));
    onSelected(
        bar,
        "ToBack",
        "3,14 13,14; 8,2 8,11; 4,7 8,11 12,7",
        "Send to the back (Shift+Page Down)",
        object,
        () -> edits.reorder("back"));
    return bar;
  }

  /// What is on show, and how large.
  JToolBar view() {
    JToolBar bar = Widgets.toolbar("Show");
    layer(bar, 1, "The upper floor, the layout and the first list of objects");
    layer(bar, 2, "The lower layer");
    layer(bar, 3, "The last list of objects, and the doors");
    bar.addSeparator();
    aid(bar, Aid.SPRITES, "Sprites", "Sprites and overlords");
    aid(bar, Aid.MARKS, "Marks", "The items under pots, entrances and door markers");
    aid(bar, Aid.OUTLINES, "Outlines", "An outline around each object");
    aid(bar, Aid.GRID, "Grid", "A line every 16 pixels");
    return bar;
  }

  /// The room's name, the ways to its neighbours, and the zoom.
  JToolBar heading() {
    JToolBar bar = Widgets.toolbar("Room");
    neighbour(bar, "West", "10,3 5,8 10,13", -1, 0);
    neighbour(bar, "North", "3,10 8,5 13,10", 0, -1);
    neighbour(bar, "South", "3,6 8,11 13,6", 0, 1);
    neighbour(bar, "East", "6,3 11,8 6,13", 1, 0);
    bar.addSeparator();
    JLabel title = Widgets.named("label:Room", Widgets.heading(""));
    title.setMinimumSize(new Dimension(0, 0));
    stage.onChange(() ->
        stage
            .scene()
            .ifPresent(scene -> title.setText(scene.names().of("room", scene.room()).toString())));
    bar.add(title);
    bar.add(Box.createHorizontalGlue());
    ZoomTools.addTo(bar, canvas);
    bar.add(
        Widgets.tool(
            "Fit",
            "2,6 2,2 6,2; 10,2 14,2 14,6; 14,10 14,14 10,14; 6,14 2,14 2,10",
            "Fit the room",
            canvas::fit));
    return bar;
  }

  private void add(JToolBar bar, String what, String tip, Runnable action) {
    JButton button = Widgets.named("button:Add" + what, Widgets.button(what, onCanvas(action)));
    button.setToolTipText(tip + ". Right-click in the room first to say where");
    button.setFocusable(false);
    enableWhen(button, () -> stage.contents().isPresent());
    bar.add(button);
  }

  private void onSelected(
      JToolBar bar, String name, String icon, String tip, Predicate<Kind> fits, Runnable action) {
    JButton button = Widgets.tool(name, icon, tip, onCanvas(action));
    enableWhen(button, () -> stage.selected().map(Thing::kind).filter(fits).isPresent());
    bar.add(button);
  }

  private void neighbour(JToolBar bar, String name, String icon, int right, int down) {
    JButton button =
        Widgets.tool(
            name,
            icon,
            "The room to the %s (Alt+arrow)".formatted(name.toLowerCase(Locale.ROOT)),
            () -> stage.neighbour(right, down).ifPresent(stage::go));
    enableWhen(button, () -> stage.neighbour(right, down).isPresent());
    bar.add(button);
  }

  /// The keys then act on what the button added or moved.
  private Runnable onCanvas(Runnable action) {
    return () -> {
      Widgets.focus(canvas);
      action.run();
    };
  }

  private void enableWhen(JButton button, BooleanSupplier enabled) {
    button.setEnabled(false);
    stage.onChange(() -> button.setEnabled(enabled.getAsBoolean()));
  }

  private void layer(JToolBar bar, int layer, String tip) {
    check(bar, "Layer " + layer, tip, stage.shows(layer), shown -> stage.show(layer, shown));
  }

  private void aid(JToolBar bar, Aid aid, String label, String tip) {
    check(bar, label, tip, canvas.shows(aid), shown -> canvas.show(aid, shown));
  }

  private static void check(
      JToolBar bar, String label, String tip, boolean shown, Consumer<Boolean> changed) {
    var box = new JCheckBox(label, shown);
    box.setToolTipText(tip);
    box.setFocusable(false);
    box.addActionListener(_ -> changed.accept(box.isSelected()));
    bar.add(box);
  }
}
