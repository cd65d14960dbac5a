package z3ed.workbench.parts;

import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import javax.swing.JComponent;

/// A tinted box for what must not be missed.
@SuppressWarnings("serial") // Nothing serialises a widget.
public final class Notice extends Stack {
  private Tone tone;

  public Notice(Tone tone, JComponent... parts) {
    super(6, parts);
    this.tone = tone;
    padded(8, 10);
  }

  public void setTone(Tone next) {
    tone = next;
    repaint();
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    var g = (Graphics2D) graphics.create();
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setColor(tone.wash());
    g.fillRoundRect(0, 0, getWidth(), getHeight(), 10, 10);
    g.clipRect(0, 0, 3, getHeight());
    g.setColor(tone.color());
    g.fillRoundRect(0, 0, getWidth(), getHeight(), 10, 10);
    g.dispose();
  }
}
