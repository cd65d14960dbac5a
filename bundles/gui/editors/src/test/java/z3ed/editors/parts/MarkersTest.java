package z3ed.editors.parts;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Font;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import org.junit.jupiter.api.Test;

class MarkersTest {
  private static int[] marker(String text) {
    var view = new PictureView("Picture", 1);
    view.setFont(new Font(Font.DIALOG, Font.PLAIN, 12));
    var image = new BufferedImage(16, 16, BufferedImage.TYPE_INT_RGB);
    new Markers(image.createGraphics(), view).marker(new Rectangle(16, 16), text, Color.RED);
    return image.getRGB(0, 0, 16, 16, null, 0, 16);
  }

  @Test
  void aNumberThatDoesNotFitIsLeftOutAndNotCutToAnother() {
    assertThat(marker("6")).isNotEqualTo(marker(""));
    assertThat(marker("6DDD")).isEqualTo(marker(""));
  }
}
