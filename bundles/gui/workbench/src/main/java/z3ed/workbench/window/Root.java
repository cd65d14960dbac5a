package z3ed.workbench.window;

import java.awt.Component;
import java.awt.Desktop;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import javax.swing.JFrame;
import javax.swing.JLayeredPane;
import javax.swing.JPanel;
import javax.swing.JRootPane;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;
import z3ed.workbench.api.Widgets;

/// All that is on screen: in a frame, or with no display in memory alone. Dialogs and lists that
/// float are layers within it, so it is the same either way.
@SuppressWarnings("serial") // Nothing serialises a widget.
public final class Root extends JRootPane {
  private static final Dimension SIZE = new Dimension(1440, 900);

  private @Nullable JFrame frame;

  public Root() {
    Widgets.window("Main Window", "Main Window", this);
  }

  @Override
  protected JLayeredPane createLayeredPane() {
    return new JLayeredPane() {
      @Override
      public void doLayout() {
        for (Component layer : getComponentsInLayer(MODAL_LAYER)) {
          layer.setSize(getSize());
        }
      }
    };
  }

  /// With a peer, a component counts as showing and can be laid out.
  public void showOffScreen() {
    setSize(SIZE);
    // A root pane passes its need for events on to a parent, so it must have one.
    var holder = new JPanel(null);
    holder.setSize(SIZE);
    holder.add(this);
    holder.addNotify();
    validate();
  }

  public void showInFrame(Runnable closing, Runnable opened) {
    Root root = this;
    var shown =
        new JFrame("z3ed") {
          @Override
          protected JRootPane createRootPane() {
            return root;
          }
        };
    shown.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
    shown.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowOpened(WindowEvent event) {
            opened.run();
          }

          @Override
          public void windowClosing(WindowEvent event) {
            closing.run();
          }
        });
    // A Mac's Quit would otherwise end the process with no question.
    if (Desktop.isDesktopSupported()
        && Desktop.getDesktop().isSupported(Desktop.Action.APP_QUIT_HANDLER)) {
      Desktop.getDesktop()
          .setQuitHandler((_, response) -> {
            response.cancelQuit();
            closing.run();
          });
    }
    Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
    shown.setIconImage(Logo.image());
    shown.setSize(Math.min(SIZE.width, screen.width), Math.min(SIZE.height, screen.height));
    shown.setMinimumSize(new Dimension(800, 500));
    shown.setLocationRelativeTo(null);
    shown.setVisible(true);
    frame = shown;
  }

  public void setTitle(String title) {
    if (frame != null) {
      frame.setTitle(title);
    }
  }

  public void dispose() {
    if (frame != null) {
      frame.dispose();
    }
  }
}
