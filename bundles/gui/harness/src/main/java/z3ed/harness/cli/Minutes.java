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
import z3ed.workbench.api.Workbench;

/// Writes down what a person does in a workbench, a step at a time. Quitting is how they end the
/// recording and no part of it, but for a Save on the way out.
final class Minutes implements AutoCloseable {
  private static final String QUESTION = "Unsaved Changes";

  private final Workbench workbench;
  private final Recording recording;
  private final ExecutorService writer =
      Executors.newSingleThreadExecutor(Thread.ofPlatform().daemon().factory());
  private final Recorder recorder;

  /// Whether the person is being asked about their edits because they are quitting.
  private boolean leaving;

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
                    leaving = true;
                  }
                }));
  }

  private void heard(String operation, JsonNode request) {
    String target = request.path("target").asText();
    String keys = request.path("keys").asText();
    if (target.endsWith("menuitem:Quit") || keys.matches("(ctrl|meta) Q")) {
      leaving = true;
    } else if (leaving && target.contains(QUESTION + "/")) {
      leaving = keys.endsWith("TAB");
      if (keys.equals("ENTER") || (target.endsWith("button:Save") && keys.matches("|SPACE"))) {
        keep("Click", Json.object().put("target", "button:Save"));
      }
    } else {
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
    recorder.close();
    writer.close();
    if (recording.size() > 0) {
      recording.save();
    }
  }
}
