package z3ed.agentpanels.replay;

import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import z3ed.api.workspace.Change;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Widgets;
import z3ed.workbench.parts.Notice;
import z3ed.workbench.parts.Parts;
import z3ed.workbench.parts.Stack;
import z3ed.workbench.parts.Tone;

/// Steps through a [Plan]. Each step is a preview, so neither the ROM nor the working copy is
/// touched, and the replay ends when the preview does.
public final class Replay {
  private static final int MILLIS_A_STEP = 1200;

  private final View view;
  private final JLabel place = Widgets.named("label:Step", Widgets.heading(""));
  private final JTextArea command = Parts.monospaced(Parts.text("Command", ""));
  private final JTextArea effect = Parts.text("Effect", "");
  private final JButton previous = tool("Previous", "10,3 5,8 10,13", () -> stepBy(-1));
  private final JButton next = tool("Next", "6,3 11,8 6,13", () -> stepBy(1));
  private final JButton play = tool("Play", "4.5,3 12.5,8 4.5,13 z", this::play);
  private final JButton pause =
      tool("Pause", "5.5,3.5 5.5,12.5;10.5,3.5 10.5,12.5", () -> setPlaying(false));
  private final Timer clock = new Timer(MILLIS_A_STEP, _ -> goOn());
  private final JComponent bar;
  private @Nullable Plan plan;

  /// The step that is shown, or is about to be.
  private int wanted;

  private int shown;

  public Replay(View view) {
    this.view = view;
    JButton close = tool("End Replay", "4,4 12,12;12,4 4,12", this::end);
    JComponent buttons = Parts.row(place, Parts.spring(), previous, play, pause, next, close);
    bar =
        Widgets.scope(
            "Replay", new Stack(0, new Notice(Tone.ACCENT, buttons, command, effect)).padded(6, 8));
    bar.setVisible(false);
    view.onTick(_ -> SwingUtilities.invokeLater(this::leaveWithPreview));
    view.onClose(clock::stop);
  }

  private static JButton tool(String name, String icon, Runnable action) {
    return Widgets.tool(name, icon, name, action);
  }

  public JComponent component() {
    return bar;
  }

  /// Shows the first step of a proposal, or with null of the newest.
  public void start(@Nullable String proposal) {
    view.read(job -> Plan.of(job.caller(), proposal))
        .then(found -> {
          plan = found;
          shown = 0;
          setPlaying(false);
          go(1);
        });
  }

  private void play() {
    if (plan != null) {
      setPlaying(true);
      go(wanted == plan.size() ? 1 : wanted + 1);
    }
  }

  private void setPlaying(boolean playing) {
    play.setVisible(!playing);
    pause.setVisible(playing);
    if (playing) {
      clock.restart();
    } else {
      clock.stop();
    }
  }

  private void goOn() {
    leaveWithPreview();
    if (shown == wanted) {
      go(wanted + 1);
    }
  }

  private void stepBy(int steps) {
    setPlaying(false);
    go(wanted + steps);
  }

  private void go(int number) {
    Plan asked = plan;
    if (asked == null || number < 1 || number > asked.size()) {
      return;
    }
    wanted = number;
    view.read(job -> asked.step(job.caller(), number))
        .then(step -> {
          if (asked.equals(plan) && number == wanted) {
            show(asked, step);
          }
        });
  }

  private void show(Plan of, Plan.Step step) {
    shown = step.number();
    place.setText("Step %d of %d".formatted(shown, of.size()));
    command.setText(Parts.brief(step.command(), 240));
    String changes = Parts.bullets(step.changes().stream().map(Change::summary).toList(), 3);
    effect.setText(
        (Parts.brief(step.trouble(), 300)
                + "\n"
                + (changes.isEmpty() ? "It changes nothing." : changes))
            .strip());
    previous.setEnabled(shown > 1);
    next.setEnabled(shown < of.size());
    if (shown == of.size()) {
      setPlaying(false);
    }
    bar.setVisible(true);
    view.preview(
        "Step %d of %d: %s".formatted(shown, of.size(), Parts.brief(of.prompt(), 70)), step.rom());
    step.changes().stream()
        .findFirst()
        .ifPresent(change -> view.reveal(change.entry(), change.at()));
  }

  private void leaveWithPreview() {
    if (plan != null && shown > 0 && !view.isPreviewing()) {
      end();
    }
  }

  private void end() {
    plan = null;
    setPlaying(false);
    bar.setVisible(false);
    view.endPreview();
  }
}
