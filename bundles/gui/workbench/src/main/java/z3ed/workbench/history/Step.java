package z3ed.workbench.history;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.List;
import z3ed.api.Times;
import z3ed.workbench.api.Job;

/// A row of `history list`.

record Step(
    int number, String kind, String time, String description, boolean undone, boolean damaged) {
  /// The newest first.
  static List<Step> all(Job job) {
    return job.command("history", "list")
        .path("steps")
        .valueStream()
        .map(Step::of)
        .toList()
        .reversed();
  }

  private static Step of(JsonNode row) {
    return new Step(
        row.path("step").asInt(),
        row.path("kind").asText(),
        Times.local(Instant.parse(row.path("time").asText())),
        row.path("description").asText(),
        row.path("undone").asBoolean(),
        row.path("damaged").asBoolean());
  }

  boolean isSafePoint() {
    return kind.equals("mark");
  }

  /// Whether it has changes of its own to take out.
  boolean isChange() {
    return kind.equals("edit") || kind.equals("external");
  }

  String details() {
    return "Step %d · %s%s%s"
        .formatted(number, time, undone ? " · undone" : "", damaged ? " · damaged" : "");
  }

  @Override
  public String toString() {
    return isSafePoint() ? "Safe point: " + description : description;
  }
}
