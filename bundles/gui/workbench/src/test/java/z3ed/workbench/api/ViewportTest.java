package z3ed.workbench.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import org.junit.jupiter.api.Test;

class ViewportTest {
  private final Viewport view =
      new Viewport("Test", 2, 1, 16) {
        @Override
        protected void paintContent(Graphics2D g, Rectangle visible) {}
      };

  @Test
  void smallContentLiesInTheMiddleAndStaysThereWhenABarComes() {
    view.setContentSize(100, 50);
    view.setSize(400, 300);
    assertThat(view.toContent(new Point(100, 100))).isEqualTo(new Point(0, 0));
    assertThat(view.toContent(new Point(99, 99))).isEqualTo(new Point(-1, -1));
    assertThat(view.visible()).isEqualTo(new Rectangle(100, 50));
    view.setSize(400, 260);
    assertThat(view.fromContent(new Point(0, 0))).isEqualTo(new Point(101, 101));
  }

  @Test
  void zoomingPastTheViewKeepsTheMiddle() {
    view.setContentSize(100, 50);
    view.setSize(400, 300);
    view.setZoom(16);
    assertThat(view.toContent(new Point(200, 150))).isEqualTo(new Point(50, 25));
  }

  @Test
  void aPlaceIsBroughtIntoViewOnceThereIsOne() {
    var place = new Rectangle(700, 900, 8, 8);
    view.setContentSize(1000, 1000);
    view.bringIntoView(place);
    view.setSize(400, 300);
    assertThat(view.visible().contains(place)).isTrue();
  }
}
