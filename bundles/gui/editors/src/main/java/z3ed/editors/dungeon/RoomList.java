package z3ed.editors.dungeon;

import java.awt.BorderLayout;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import z3ed.dungeon.Dungeons;
import z3ed.editors.parts.Chooser;
import z3ed.editors.parts.Named;
import z3ed.workbench.api.Widgets;

/// The rooms of the game or of one dungeon, to choose from.
final class RoomList {
  private static final String ALL = "All rooms";

  private final Stage stage;
  private final JComboBox<String> dungeon = Widgets.named("combo:Dungeon", new JComboBox<>());
  private final Chooser rooms;
  private List<String> dungeons = List.of();
  private int marked = -1;

  RoomList(Stage stage) {
    this.stage = stage;
    rooms = new Chooser("Rooms", room -> stage.go(room.id()));
    dungeon.setMaximumRowCount(Dungeons.COUNT + 1);
    dungeon.addActionListener(_ -> stage.scene().ifPresent(this::fill));
    stage.onChange(() -> stage.scene().ifPresent(this::show));
  }

  JComponent component() {
    var panel = new JPanel(new BorderLayout(0, 6));
    panel.setBorder(BorderFactory.createEmptyBorder(8, 8, 4, 8));
    panel.add(dungeon, BorderLayout.NORTH);
    panel.add(rooms);
    return panel;
  }

  private void show(Scene scene) {
    List<String> titles =
        Stream.concat(
                Stream.of(ALL),
                scene.names().all("dungeon").stream()
                    .limit(scene.dungeons().size())
                    .map(Named::brief))
            .toList();
    if (!titles.equals(dungeons)) {
      int chosen = Math.clamp(dungeon.getSelectedIndex(), 0, titles.size() - 1);
      dungeons = titles;
      dungeon.setModel(new DefaultComboBoxModel<>(titles.toArray(String[]::new)));
      dungeon.setSelectedIndex(chosen);
    }
    fill(scene);
    // Only when the room changes, so that the list stays where it was scrolled to.
    if (marked != stage.room()) {
      marked = stage.room();
      rooms.select(marked);
    }
  }

  private void fill(Scene scene) {
    int chosen = dungeon.getSelectedIndex() - 1;
    rooms.setItems(
        scene.names().all("room").stream()
            .filter(room -> chosen < 0 || scene.dungeons().get(chosen).contains(room.id()))
            .toList());
  }
}
