package z3ed.workbench.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Dimension;
import java.awt.Point;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.Box;
import javax.swing.JComponent;
import org.junit.jupiter.api.Test;
import z3ed.workbench.parts.Parts;

class RowsTest {
  private final JComponent[] tools =
      Stream.generate(() -> Box.createRigidArea(new Dimension(40, 20)))
          .limit(3)
          .toArray(JComponent[]::new);

  private List<Point> places(JComponent bar, int width) {
    bar.setSize(width, 0);
    bar.setSize(width, bar.getPreferredSize().height);
    bar.doLayout();
    return Stream.of(tools).map(JComponent::getLocation).toList();
  }

  private static Point at(int x, int y) {
    return new Point(x, y);
  }

  @Test
  void aToolThatDoesNotFitGoesToTheNextRow() {
    JComponent bar = Widgets.toolbar("Toolset");
    bar.setBorder(null);
    List.of(tools[0], tools[1], Parts.spring(), tools[2]).forEach(bar::add);
    assertThat(places(bar, 200)).containsExactly(at(0, 0), at(40, 0), at(160, 0));
    assertThat(places(bar, 100)).containsExactly(at(0, 0), at(40, 0), at(0, 20));
    assertThat(bar.getHeight()).isEqualTo(40);
  }

  @Test
  void aRowOfButtonsKeepsItsGaps() {
    JComponent row = Parts.row(tools);
    assertThat(places(row, 132)).containsExactly(at(0, 0), at(46, 0), at(92, 0));
    assertThat(places(row, 131)).containsExactly(at(0, 0), at(46, 0), at(0, 26));
  }
}
