package z3ed.editors.overworld;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Point;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.IntConsumer;
import javax.swing.Box;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JToolBar;
import z3ed.api.Text;
import z3ed.editors.parts.Frames;
import z3ed.editors.parts.Named;
import z3ed.overworld.Position;
import z3ed.overworld.World;
import z3ed.workbench.api.Lines;
import z3ed.workbench.api.Widgets;

/// The strip under the canvas: which world, map and state are shown, and what is pointed at.
final class PlaceBar {
  private static final List<World> WORLDS = List.of(World.values());

  private final Scene scene;
  private final WorldCanvas canvas;
  private final JComboBox<String> worlds =
      new JComboBox<>(new String[] {"Light World", "Dark World", "Special areas"});
  private final JComboBox<String> states =
      new JComboBox<>(new String[] {"Opening", "Zelda rescued", "Agahnim beaten"});
  private final JComboBox<Named> maps = new JComboBox<>();
  private final JLabel pointed = Widgets.named("label:Position", Widgets.hint(""));
  private final JLabel zoom = Widgets.named("label:Zoom", Widgets.hint(""));
  private List<Named> listed = List.of();
  private boolean following;

  PlaceBar(Scene scene, WorldCanvas canvas) {
    this.scene = scene;
    this.canvas = canvas;
    maps.setPrototypeDisplayValue(new Named(0, "0x00", "a name of fair length"));
    maps.setMaximumRowCount(20);
    choice("World", worlds, "The world to show", this::goToWorld);
    choice(
        "State",
        states,
        "The state of the game, whose sprites and music are shown",
        scene::setState);
    choice("Map", maps, "Go to a map", index -> goToMap(listed.get(index).id()));
    canvas.onMove(this::followPointer);
  }

  private void choice(String name, JComboBox<?> combo, String tip, IntConsumer chosen) {
    Widgets.named("combo:" + name, combo);
    combo.setToolTipText(tip);
    combo.setMaximumSize(combo.getPreferredSize());
    combo.setMinimumSize(new Dimension(56, combo.getPreferredSize().height));
    combo.addActionListener(_ -> {
      if (!following) {
        chosen.accept(combo.getSelectedIndex());
        // After a choice with the mouse, the keys are the tools' again.
        if (EventQueue.getCurrentEvent() instanceof MouseEvent) {
          Widgets.focus(canvas);
        }
      }
    });
  }

  /// The view stays, as the two worlds mirror each other.
  private void goToWorld(int index) {
    World world = WORLDS.get(index);
    int offset = scene.easel.map() - scene.world().firstMap();
    if (world == World.SPECIAL || scene.world() == World.SPECIAL) {
      offset = 0;
      canvas.setCorner(new Point());
    }
    scene.easel.setMap(world.firstMap() + offset);
  }

  private void goToMap(int map) {
    scene.easel.setMap(map);
    canvas.spotlight(Tiles.ofMap(map));
  }

  /// Adds the choices of world and state to a toolbar.
  void addChoices(JToolBar bar) {
    bar.add(worlds);
    bar.add(Box.createHorizontalStrut(6));
    bar.add(states);
  }

  JComponent strip() {
    var strip = new JPanel(new BorderLayout(12, 0));
    strip.setBorder(Lines.above().padded(3, 6, 3, 10));
    strip.add(maps, BorderLayout.WEST);
    strip.add(Frames.narrow(pointed));
    strip.add(zoom, BorderLayout.EAST);
    return strip;
  }

  /// The scene has changed.
  void follow() {
    following = true;
    List<Named> now = scene.world().maps().stream().map(scene.survey.get()::map).toList();
    if (!now.equals(listed)) {
      listed = now;
      maps.setModel(new DefaultComboBoxModel<>(now.toArray(Named[]::new)));
    }
    maps.setSelectedIndex(scene.easel.map() - scene.world().firstMap());
    worlds.setSelectedIndex(WORLDS.indexOf(scene.world()));
    states.setSelectedIndex(scene.state());
    following = false;
    followPointer();
  }

  void followPointer() {
    zoom.setText(Math.round(100 * canvas.zoom()) + "%");
    pointed.setText(
        canvas.hover().map(scene::position).map(this::describe).orElse(canvas.tool().hint()));
  }

  private String describe(Position at) {
    Survey survey = scene.survey.get();
    var parts = new StringJoiner("   ·   ").add(Text.capitalised(at.describe()));
    scene
        .atlas
        .get()
        .of(at.map())
        .ifPresent(picture ->
            parts.add("tile " + survey.name("tile16", picture.tiles().get(at.x(), at.y()))));
    scene
        .features()
        .filter(feature -> feature.position().equals(Optional.of(at)))
        .forEach(feature -> parts.add(FeatureMarks.title(feature) + ": " + survey.what(feature)));
    return parts.toString();
  }
}
