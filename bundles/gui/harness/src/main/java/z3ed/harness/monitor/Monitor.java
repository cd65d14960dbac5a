package z3ed.harness.monitor;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.GridLayout;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JToolBar;
import org.jspecify.annotations.Nullable;
import z3ed.api.Text;
import z3ed.api.store.Json;
import z3ed.harness.Activity;
import z3ed.harness.Harness;
import z3ed.harness.script.Action;
import z3ed.harness.script.Script;
import z3ed.harness.script.ScriptFiles;
import z3ed.harness.script.Step;
import z3ed.harness.script.StepResult;
import z3ed.harness.script.Suite;
import z3ed.harness.script.SuiteResult;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Widgets;

/// The panel's contents. It lives on the event thread.
final class Monitor implements Playback.Audience {
  private static final int KEPT = 1000;

  private final View view;
  private final Harness harness;
  private final StepDetail detail;
  private final StepTable table;
  private final JLabel script = Widgets.named("label:Script", Widgets.hint(""));
  private final JLabel listener = Widgets.named("label:Listener", Widgets.hint(""));
  private final JButton run =
      Widgets.tool(
          "Run",
          "4.5,2.5 13,8 4.5,13.5 z",
          "Run to the end, or to a failure",
          () -> setRunning(true));
  private final JButton pause =
      Widgets.tool(
          "Pause",
          "5.5,3 5.5,13; 10.5,3 10.5,13",
          "Pause after this step",
          () -> setRunning(false));
  private final JButton step =
      Widgets.tool("Step", "3,3 10,8 3,13 z; 13,3 13,13", "Take the next step", this::step);
  private final JButton restart =
      Widgets.tool(
          "Restart",
          "13,3 6,8 13,13 z; 3,3 3,13",
          "Go back to the first step, of the script or else of those that clients sent",
          this::restart);

  /// What clients have sent, for a restart when no script is loaded.
  private final Deque<Step> sent = new ArrayDeque<>();

  private @Nullable Path file;
  private volatile @Nullable Playback playback;

  Monitor(View view, Harness harness) {
    this.view = view;
    this.harness = harness;
    detail = new StepDetail(view, harness.operations());
    table = new StepTable(detail::show);
  }

  JComponent component() {
    JToolBar bar = Widgets.toolbar("Controls");
    bar.add(
        Widgets.tool(
            "LoadScript",
            "1.5,3.5 6,3.5 7.5,5.5 14.5,5.5 14.5,13 1.5,13 z",
            "Load a script or suite",
            () -> view.chooseFile("Load Script", null, this::load)));
    List.of(restart, run, pause, step).forEach(bar::add);
    bar.addSeparator();
    bar.add(
        Widgets.tool(
            "Screenshot",
            "1.5,5 5,5 6,3 10,3 11,5 14.5,5 14.5,13 1.5,13 z; o 8,8.7 2.3",
            "Take a screenshot",
            () -> view.spawn(_ -> harness.operations().perform("Screenshot", Json.object()))));
    bar.add(
        Widgets.tool(
            "Clear", "4,4 12,12; 12,4 4,12", "Forget the steps and the script", this::clear));
    bar.addSeparator();
    script.setMinimumSize(new Dimension());
    script.setBorder(BorderFactory.createEmptyBorder(0, 6, 0, 0));
    listener.setMinimumSize(new Dimension());
    listener.setBorder(BorderFactory.createEmptyBorder(0, 8, 0, 8));
    List.of(script, Box.createHorizontalGlue(), listener).forEach(bar::add);
    bar.add(
        Widgets.button(
            "Reconnect",
            () ->
                view.spawn(job -> harness.listeners().restart(job.caller())).then(_ -> refresh())));

    view.onClose(harness.activity().follow(this::heard));
    view.onClose(this::stop);
    view.onTick(_ -> EventQueue.invokeLater(this::refresh));
    clearScript();

    var panel = new JPanel(new BorderLayout());
    panel.add(bar, BorderLayout.NORTH);
    var halves = new JPanel(new GridLayout(1, 2));
    halves.add(table.component());
    halves.add(detail.component());
    panel.add(halves);
    return panel;
  }

  /// On the thread that took the step. The playback tells of its own, knowing what each should do.
  private void heard(Activity.Entry entry) {
    Playback playing = playback;
    if (playing == null || !playing.isItsThread()) {
      EventQueue.invokeLater(() -> {
        table.add(entry.result());
        if (entry.result().passed()
            && entry.step().action() != Action.SCREENSHOT
            && !isOurs(entry.step())) {
          sent.add(entry.step());
        }
        if (sent.size() > KEPT) {
          sent.removeFirst();
        }
        refresh();
      });
    }
  }

  /// A step that works the monitor would restart its own replay.
  private static boolean isOurs(Step step) {
    return step.request()
        .toString()
        .matches(".*(HarnessMonitor/|button:(Restart|Run|Step|Pause|Clear)\").*");
  }

  private void load(Path chosen) {
    view.read(_ -> ScriptFiles.unconfined(Map.of()).read(chosen))
        .then(suite -> {
          file = chosen;
          begin(suite);
        });
  }

  /// A script is read anew, as it may have been mended.
  private void restart() {
    if (file != null) {
      load(file);
    } else {
      begin(Suite.of(new Script("The clients' steps", List.copyOf(sent))));
    }
  }

  private void begin(Suite suite) {
    stop();
    table.clearTaken();
    script.setText(Text.oneLine(suite.name()));
    playback = new Playback(suite, harness.operations(), this);
    refresh();
  }

  private void setRunning(boolean running) {
    Optional.ofNullable(playback).ifPresent(playing -> playing.setRunning(running));
    refresh();
  }

  private void step() {
    Optional.ofNullable(playback).ifPresent(Playback::step);
  }

  private void stop() {
    Optional.ofNullable(playback).ifPresent(Playback::stop);
    playback = null;
    table.setUpcoming(List.of());
  }

  private void clear() {
    stop();
    sent.clear();
    table.clearTaken();
    clearScript();
  }

  private void clearScript() {
    file = null;
    script.setText("No script is loaded");
    refresh();
  }

  @Override
  public void upcoming(List<Step> steps) {
    table.setUpcoming(steps);
  }

  @Override
  public void ended(StepResult result) {
    table.add(result);
    refresh();
  }

  @Override
  public void finished(SuiteResult result) {
    stop();
    script.setText(
        result.tests().size() > 1
            ? result.summary()
            : Text.oneLine(result.name()) + ": " + result.summary());
    refresh();
  }

  private void refresh() {
    Playback playing = playback;
    boolean paused = playing != null && !playing.isRunning();
    run.setEnabled(paused);
    step.setEnabled(paused);
    pause.setEnabled(playing != null && !paused);
    restart.setEnabled(file != null || !sent.isEmpty());
    var state = harness.listeners().state();
    listener.setText(Text.oneLine(state.text()));
    listener.setToolTipText(
        state.isListening() ? null : listener.getText() + ". See Preferences → Automation.");
  }
}
