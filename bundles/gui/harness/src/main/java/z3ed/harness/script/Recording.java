package z3ed.harness.script;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import z3ed.api.Bytes;
import z3ed.api.UserError;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Json;

/// Steps on their way to a file: a step a line for `.jsonl`, and yaze's document for `.json`. Any
/// thread may add one.
public final class Recording {
  private final Path file;
  private final String name;
  private final String description;
  private final Instant started = Instant.now();
  private final List<Step> steps = new ArrayList<>();
  private int saved;

  /// Throws [UserError] if `file` is not fit to take it. Nothing is written yet.
  public Recording(Path file, String name, String description) {
    this.file = file;
    this.name = name.isBlank() ? ScriptFiles.UNTITLED : name;
    this.description = description;
    if (!ScriptFiles.endsIn(file, "jsonl?")) {
      throw UserError.usage(
          "a recording's name ends in .jsonl or .json, and %s does not".formatted(file));
    }
    requireReplaceable();
  }

  /// Only an earlier recording is.
  private void requireReplaceable() {
    if (!Files.exists(file)) {
      return;
    }
    AtomicFile.requireWritable(file);
    if (file.toFile().length() > 0) {
      try {
        var _ = ScriptFiles.unconfined(Map.of()).read(file);
      } catch (UserError _) {
        throw new UserError(
                "%s is there already and is not a plain recording, so it was not replaced"
                    .formatted(file))
            .hint("choose another name");
      }
    }
  }

  /// A time as ids have it: `20270104T134500`.
  public static String stamp(Instant time) {
    return DateTimeFormatter.ofPattern("uuuuMMdd'T'HHmmss").format(time.atOffset(ZoneOffset.UTC));
  }

  public String id() {
    return "rec_" + stamp(started);
  }

  public Path file() {
    return file;
  }

  public Instant started() {
    return started;
  }

  public long durationMs() {
    return Duration.between(started, Instant.now()).toMillis();
  }

  public synchronized int size() {
    return steps.size();
  }

  /// One that failed is kept as a step that should fail, unless it was only misspelt.
  public synchronized void add(Step step, boolean passed) {
    try {
      step.requireSense();
      steps.add(passed ? step : step.expecting(Expectation.FAILURE));
    } catch (UserError _) {
      // No script could hold it.
    }
  }

  /// Puts all steps so far on the disk. After the first time, lines are only added.
  public synchronized void save() {
    if (saved == 0) {
      requireReplaceable();
    }
    if (!ScriptFiles.endsIn(file, "jsonl")) {
      AtomicFile.create(file, Json.bytes(document()));
    } else if (saved == 0) {
      AtomicFile.create(file, unsavedLines());
    } else {
      try {
        Files.write(file, unsavedLines().toArray(), StandardOpenOption.APPEND);
      } catch (IOException e) {
        throw UserError.cannot("write", file, e);
      }
    }
    saved = steps.size();
  }

  private Bytes unsavedLines() {
    return Bytes.utf8(
        steps.subList(saved, steps.size()).stream()
            .map(step -> step.json() + "\n")
            .collect(Collectors.joining()));
  }

  private ObjectNode document() {
    ObjectNode json =
        Json.object()
            .put("schema_version", 1)
            .put("recording_id", id())
            .put("name", name)
            .put("description", description)
            .put(
                "created_at",
                started.truncatedTo(ChronoUnit.SECONDS).toString().replace("Z", "+00:00"))
            .put("duration_ms", durationMs());
    json.putArray("steps").addAll(steps.stream().map(Step::json).toList());
    return json;
  }
}
