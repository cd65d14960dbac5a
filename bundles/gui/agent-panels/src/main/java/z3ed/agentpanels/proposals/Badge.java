package z3ed.agentpanels.proposals;

import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import javax.swing.Icon;
import org.jspecify.annotations.Nullable;
import z3ed.api.Text;
import z3ed.api.workspace.Proposals.Status;
import z3ed.workbench.parts.Tone;

/// A dot in the colour of a proposal's status, which is null for one that cannot be read.
record Badge(@Nullable Status status) implements Icon {
  private static final int SIZE = 9;

  String word() {
    return status == null ? "Unreadable" : Text.capitalised(status.toString());
  }

  @Override
  public void paintIcon(Component c, Graphics graphics, int x, int y) {
    Tone tone =
        switch (status) {
          case null -> Tone.BAD;
          case PENDING -> Tone.CAUTION;
          case ACCEPTED -> Tone.GOOD;
          case REJECTED -> Tone.QUIET;
        };
    var g = (Graphics2D) graphics.create();
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setColor(tone.color());
    g.fillOval(x, y, SIZE, SIZE);
    g.dispose();
  }

  @Override
  public int getIconWidth() {
    return SIZE;
  }

  @Override
  public int getIconHeight() {
    return SIZE;
  }
}
