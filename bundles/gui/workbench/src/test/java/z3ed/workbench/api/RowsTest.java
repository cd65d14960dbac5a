package z3ed.workbench.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.Box;
import javax.swing.JToolBar;
import org.junit.jupiter.api.Test;

class RowsTest {
  private final JToolBar bar = Widgets.toolbar("Toolset");
  private final List<Component> tools =
      Stream.generate(() -> Box.createRigidArea(new Dimension(40, 20))).limit(3).toList();

  RowsTest() {
    bar.setBorder(null);
    List.of(tools.get(0), tools.get(1), Box.createHorizontalGlue(), tools.get(2)).forEach(bar::add);
  }

  private List<Rectangle> placesIn(int width) {
    bar.setSize(width, 0);
    bar.setSize(width, bar.getPreferredSize().height);
    bar.doLayout();
    return tools.stream().map(Component::getBounds).toList();
  }

  private static Rectangle at(int x, int y) {
    return new Rectangle(x, y, 40, 20);
  }

  @Test
  void aToolThatDoesNotFitGoesToTheNextRow() {
    assertThat(placesIn(200)).containsExactly(at(0, 0), at(40, 0), at(160, 0));
    assertThat(placesIn(100)).containsExactly(at(0, 0), at(40, 0), at(0, 20));
    assertThat(bar.getHeight()).isEqualTo(40);
  }
}
