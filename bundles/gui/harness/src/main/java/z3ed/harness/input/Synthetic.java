package z3ed.harness.input;

import java.awt.Component;
import java.awt.Point;
import java.awt.event.*;

/// An event that the harness made. Each is given a place on the screen, since asking for the real
/// one fails where there is no screen.
sealed interface Synthetic {
  @SuppressWarnings("serial") // Nothing serialises an event.
  final class Mouse extends MouseEvent implements Synthetic {
    Mouse(Component source, int id, int modifiers, Point at, int clicks, int button) {
      super(
          source,
          id,
          System.currentTimeMillis(),
          modifiers,
          at.x,
          at.y,
          at.x,
          at.y,
          clicks,
          id == MOUSE_PRESSED && button == BUTTON3,
          button);
    }
  }

  @SuppressWarnings("serial")
  final class Wheel extends MouseWheelEvent implements Synthetic {
    Wheel(Component source, int modifiers, Point at, double turn) {
      super(
          source,
          MOUSE_WHEEL,
          System.currentTimeMillis(),
          modifiers,
          at.x,
          at.y,
          at.x,
          at.y,
          0,
          false,
          WHEEL_UNIT_SCROLL,
          3,
          (int) turn,
          turn);
    }
  }

  @SuppressWarnings("serial")
  final class Key extends KeyEvent implements Synthetic {
    Key(Component source, int id, int modifiers, int code, char character) {
      super(source, id, System.currentTimeMillis(), modifiers, code, character);
    }
  }
}
