package z3ed.workbench.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Font;
import javax.swing.JLabel;
import org.junit.jupiter.api.Test;

class FontsTest {
  @Test
  void aFontIsDerivedOnceUntilTheWidgetsOwnChanges() {
    var label = new JLabel();
    label.setFont(new Font(Font.SERIF, Font.PLAIN, 12));
    Font bold = Fonts.of(label, Font.BOLD, 10);
    assertThat(Fonts.of(label, Font.PLAIN, 10).isBold()).isFalse();
    assertThat(Fonts.of(label, Font.BOLD, 10))
        .isSameAs(bold)
        .isEqualTo(new Font(Font.SERIF, Font.BOLD, 10));
    label.setFont(new Font(Font.MONOSPACED, Font.PLAIN, 12));
    assertThat(Fonts.of(label, Font.BOLD, 10).getName()).isEqualTo(Font.MONOSPACED);
  }
}
