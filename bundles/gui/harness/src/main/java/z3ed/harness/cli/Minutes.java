package z3ed.harness.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javax.swing.SwingUtilities;
import z3ed.api.UserError;
import z3ed.api.store.Json;
import z3ed.harness.input.Recorder;
import z3ed.harness.script.Recording;
import z3ed.harness.script.Step;
import z3ed.harness.widgets.EventThread;
import z3ed.workbench.api.Dialog;
import z3ed.workbench.api.Workbench;

/// Writes down what a person does in a workbench, a step at a time. Quitting is how they end the
/// recording and no part of it, but for a Save on the way out.
final class Minutes implements AutoCloseable {

  private final Workbench workbench;
  private final Recording recording;
  private final ExecutorService writer =
      Executors.newSingleThreadExecutor(Thread.ofPlatform().daemon().factory());
  private final Recorder recorder;

  /// Whether the person has begun to quit.
  private boolean leaving;

  /// Whether they have since answered the question about unsaved edits.
  private boolean answered;

  Minutes(Workbench workbench, Recording recording) {
    this.workbench = workbench;
    this.recording = recording;
    recorder = Recorder.start(workbench, this::heard);
    EventThread.run(() ->
        Objects.requireNonNull(SwingUtilities.getWindowAncestor(workbench.root()))
            .addWindowListener(
                new WindowAdapter() {
                  @Override
                  public void windowClosing(WindowEvent event) {
                    leave();
                  }
                }));
  }

  private void leave() {
    leaving = true;
    answered = false;
  }

  private void heard(String operation, JsonNode request) {
    String target = request.path("target").asText();
    String keys = request.path("keys").asText();
    boolean answers = target.contains(Dialog.UNSAVED + "/");
    if (target.endsWith("menuitem:Quit") || keys.matches("(ctrl|meta) Q")) {
      leave();
    } else if (leaving && answers) {
      answered = true;
    } else {
      // Whoever goes on after the question has cancelled.
      leaving = leaving && !answered;
      keep(operation, request);
    }
  }

  private void keep(String operation, JsonNode request) {
    recording.add(Step.of(operation, request).orElseThrow(), true);
    writer.execute(() -> {
      try {
        recording.save();
      } catch (UserError e) {
        workbench.fail(e.in("the recording is behind"));
      }
    });
  }

  /// Throws [UserError] if the file still lacks a step.
  @Override
  public void close() {
    EventThread.run(() -> {
      recorder.close();
      if (leaving && answered && !workbench.isDirty()) {
        keep("Click", Json.object().put("target", "button:Save"));
      }
    });
    writer.close();
    if (recording.size() > 0) {
      recording.save();
    }
  }
}
