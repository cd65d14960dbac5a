package z3ed.editors.dungeon;

import java.awt.Dimension;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.Map;
import java.util.stream.IntStream;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JSplitPane;
import javax.swing.JTextArea;
import javax.swing.JToolBar;
import z3ed.api.Text;
import z3ed.api.rom.Key;
import z3ed.dungeon.Entrance;
import z3ed.dungeon.Room;
import z3ed.editors.parts.Arrows;
import z3ed.editors.parts.Frames;
import z3ed.workbench.api.Lines;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Widgets;

/// Puts the editor's parts together, and binds its keys.
final class DungeonEditor {
  private final View view;
  private final Stage stage;
  private final RoomEdits edits;
  private final RoomCanvas canvas;
  private final Gestures gestures;

  DungeonEditor(View view) {
    this.view = view;
    stage = new Stage(view);
    edits = new RoomEdits(view, stage);
    canvas = new RoomCanvas(stage);
    gestures = new Gestures(stage, canvas, edits);
  }

  JComponent build() {
    var _ = new RoomProperties(view, stage, edits);
    JComponent contents = new ContentsList(stage, canvas::bringIntoView).component();
    bindEdits(contents);
    bindEdits(canvas);
    bindMoves();

    var lists =
        new JSplitPane(JSplitPane.VERTICAL_SPLIT, new RoomList(stage).component(), contents);
    lists.setResizeWeight(0.45);
    lists.setPreferredSize(new Dimension(310, 0));
    lists.setMinimumSize(new Dimension(200, 0));
    var whole = new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, lists, workArea());
    view.onReveal(this::reveal);
    stage.watch();
    return whole;
  }

  private JComponent workArea() {
    var bars = new Toolbars(stage, canvas, edits, new Additions(view, stage, edits));
    JTextArea problem = Widgets.named("label:Problem", Widgets.text(""));
    problem.putClientProperty("FlatLaf.style", "foreground: $Actions.Red");
    problem.setBorder(BorderFactory.createEmptyBorder(6, 10, 6, 10));
    problem.setVisible(false);
    // It knows how many lines it takes only once it has a width.
    problem.addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            problem.revalidate();
          }
        });
    stage.onChange(() ->
        stage
            .scene()
            .ifPresent(scene -> {
              problem.setText(Text.inert(String.join("\n", scene.problems())));
              problem.setVisible(!scene.problems().isEmpty());
            }));

    JToolBar shown = bars.view();
    shown.setBorder(Lines.above().padded(2, 6, 2, 6));
    JComponent top = Frames.under(bars.heading(), Frames.under(bars.tools(), problem));
    JComponent bottom = Frames.under(shown, new Counts(stage).component());
    JComponent area = Frames.under(top, Frames.over(bottom, canvas.framed()));
    area.setMinimumSize(new Dimension(200, 0));
    area.setBorder(new Lines(0, 1, 0, 0));
    return area;
  }

  private void bindEdits(JComponent part) {
    Widgets.shortcut(part, "DELETE", edits::remove);
    Widgets.shortcut(part, "BACK_SPACE", edits::remove);
    Widgets.shortcut(part, "menu D", edits::duplicate);
    Widgets.shortcut(part, "ESCAPE", gestures::escape);
  }

  private void bindMoves() {
    Arrows.bind(canvas, "", edits::nudge);
    Arrows.bind(canvas, "shift", edits::resize);
    Arrows.bind(canvas, "alt", (right, down) -> stage.neighbour(right, down).ifPresent(stage::go));
    Map.of(
            "PAGE_UP",
            "forward",
            "shift PAGE_UP",
            "front",
            "PAGE_DOWN",
            "backward",
            "shift PAGE_DOWN",
            "back")
        .forEach((key, order) -> Widgets.shortcut(canvas, key, () -> edits.reorder(order)));
    IntStream.of(1, 2, 3)
        .forEach(
            layer -> Widgets.shortcut(canvas, Integer.toString(layer), () -> edits.toLayer(layer)));
    Widgets.shortcut(canvas, "menu C", edits::copy);
    Widgets.shortcut(canvas, "menu V", edits::paste);
    Widgets.shortcut(
        canvas,
        "menu X",
        () -> {
          edits.copy();
          edits.remove();
        });
  }

  private void reveal(String entry, String at) {
    int id = new Key<>(entry, Room.class).id();
    if (entry.startsWith("dungeon/room/") || entry.startsWith("dungeon/sprites/")) {
      stage.go(id);
      stage.deselect();
      view.read(job -> Changed.find(job, id, at)).then(found -> found.ifPresent(this::point));
    } else {
      view.read(job -> Changed.of(job.rom(), new Key<>(entry, Entrance.class)))
          .then(found -> found.ifPresent(this::point));
    }
  }

  private void point(Changed change) {
    stage.point(change);
    canvas.bringIntoView(change.thing());
  }
}
