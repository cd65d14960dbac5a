package z3ed.harness;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import z3ed.api.UserError;
import z3ed.api.harness.HarnessTransport.Refusal;
import z3ed.harness.operations.Operations;
import z3ed.harness.script.Action;
import z3ed.harness.script.Recording;
import z3ed.harness.script.Runner;
import z3ed.harness.script.ScriptFiles;
import z3ed.harness.script.StepResult;
import z3ed.harness.script.Suite;
import z3ed.harness.script.SuiteResult;
import z3ed.harness.script.TestResult;

/// StartRecording, StopRecording and ReplayTest.
final class Replays {
  private static final Duration LONGEST_TEST = Duration.ofMinutes(10);

  private final Operations operations;
  private final AllowedFolder folder;
  private @Nullable Recording recording;

  record Start(String outputPath, String sessionName, String description) {}

  record Started(boolean success, String message, String recordingId, long startedAtMs) {}

  record Stop(String recordingId, boolean discard) {}

  record Stopped(
      boolean success, String message, String outputPath, int stepCount, long durationMs) {}

  record Replay(String scriptPath, boolean ciMode, Map<String, String> parameterOverrides) {}

  record Replayed(
      boolean success,
      String message,
      String replaySessionId,
      int stepsExecuted,
      List<TestReports.Assertion> assertions,
      List<String> logs) {}

  Replays(Operations operations, AllowedFolder folder) {
    this.operations = operations;
    this.folder = folder;
  }

  void install() {
    operations.add("StartRecording", Start.class, this::start);
    operations.add("StopRecording", Stop.class, this::stop);
    operations.add("ReplayTest", Replay.class, this::replay);
    var _ = operations.observe(this::heard);
  }

  private synchronized Started start(Start request) {
    if (request.outputPath().isBlank()) {
      throw Refusal.INVALID_ARGUMENT.because("output_path is needed");
    } else if (recording != null) {
      throw Refusal.FAILED_PRECONDITION.because(
          "%s is being recorded; stop it first".formatted(recording.id()));
    }
    recording =
        new Recording(
            folder.resolve(request.outputPath()), request.sessionName(), request.description());
    return new Started(
        true, "Recording started", recording.id(), recording.started().toEpochMilli());
  }

  private synchronized void heard(Operations.Performed performed) {
    Recording active = recording;
    if (active != null) {
      Activity.stepOf(performed)
          .filter(step -> step.action() != Action.SCREENSHOT)
          .ifPresent(step -> active.add(step, performed.answer().path("success").asBoolean()));
    }
  }

  /// One that cannot be written goes on, so that its steps are not lost.
  private synchronized Stopped stop(Stop request) {
    Recording ended = recording;
    if (ended == null) {
      throw Refusal.FAILED_PRECONDITION.because("nothing is being recorded");
    } else if (!request.recordingId().isEmpty() && !request.recordingId().equals(ended.id())) {
      throw Refusal.INVALID_ARGUMENT.because(
          "the recording is %s, not %s".formatted(ended.id(), request.recordingId()));
    }
    boolean kept = !request.discard() && ended.size() > 0;
    if (kept) {
      // A link may have taken a folder's place since the start.
      var _ = folder.resolve(ended.file().toString());
      ended.save();
    }
    recording = null;
    return new Stopped(
        true,
        kept
            ? "Recording saved"
            : request.discard()
                ? "Recording discarded"
                : "No step was recorded, so no file was written",
        kept ? ended.file().toString() : "",
        ended.size(),
        ended.durationMs());
  }

  private Replayed replay(Replay request) {
    String id = "replay_" + Recording.stamp(Instant.now());
    SuiteResult result =
        new Runner(operations, LONGEST_TEST, request.ciMode(), Runner.Listener.NONE)
            .run(read(request));
    var assertions = new ArrayList<TestReports.Assertion>();
    for (TestResult test : result.tests()) {
      for (StepResult step : test.steps()) {
        assertions.add(
            new TestReports.Assertion(
                "%sStep %d (%s)"
                    .formatted(
                        result.tests().size() > 1 ? test.id() + ": " : "",
                        step.number(),
                        step.action()),
                step.passed(),
                Objects.requireNonNullElse(step.expected(), ""),
                Objects.requireNonNullElse(step.actual(), ""),
                step.passed() ? "" : step.why()));
      }
    }
    return new Replayed(
        result.success(),
        result.summary(),
        id,
        assertions.size(),
        assertions,
        result.text().lines().toList());
  }

  private Suite read(Replay request) {
    if (request.scriptPath().isBlank()) {
      throw Refusal.INVALID_ARGUMENT.because("script_path is needed");
    }
    Path file = folder.resolve(request.scriptPath());
    try {
      return new ScriptFiles(
              request.parameterOverrides(), inner -> folder.resolve(inner.toString()))
          .read(file);
    } catch (UserError e) {
      throw Refusal.of(e) == Refusal.FAILED_PRECONDITION ? UserError.usage(e.getMessage()) : e;
    }
  }
}
