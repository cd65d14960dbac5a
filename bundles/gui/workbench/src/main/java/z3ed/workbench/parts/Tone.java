package z3ed.workbench.parts;

import java.awt.Color;
import javax.swing.UIManager;

/// What a colour says, in the theme of the moment.
public enum Tone {
  GOOD("Actions.Green"),
  CAUTION("Actions.Yellow"),
  BAD("Actions.Red"),
  ACCENT("Actions.Blue"),
  QUIET("Actions.Grey");

  private final String key;

  Tone(String key) {
    this.key = key;
  }

  public Color color() {
    return UIManager.getColor(key);
  }

  /// For text to lie on.
  public Color wash() {
    return new Color(color().getRed(), color().getGreen(), color().getBlue(), 36);
  }
}
