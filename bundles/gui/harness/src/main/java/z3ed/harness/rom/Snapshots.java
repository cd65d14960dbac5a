package z3ed.harness.rom;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Sandbox;
import z3ed.api.harness.HarnessTransport.Refusal;
import z3ed.api.store.Folders;
import z3ed.api.workspace.RomFile;
import z3ed.workbench.api.Job;
import z3ed.workbench.api.Workbench;

/// Snapshots are the marks of the ROM's history. The id of the one at step 7 is `snap_7`.
record Snapshots(Workbench workbench, Gate gate) {
  private static final Pattern SIGNED = Pattern.compile("(.*) \\(by (.+)\\)");

  record Wish(String description, String username) {}

  record WhichSnapshot(String snapshotId) {}

  record HowMany(long maxResults) {}

  record Created(boolean success, String snapshotId, String error) {}

  record Failed(boolean success, String error) {}

  record Snapshot(
      String snapshotId,
      String description,
      String username,
      long timestamp,
      @JsonProperty("is_checkpoint") boolean isCheckpoint,
      @JsonProperty("is_safe_point") boolean isSafePoint) {}

  record Listing(List<Snapshot> snapshots) {}

  Record create(Wish wish) {
    return told(() -> workbench.act(job -> mark(wish, job)).await());
  }

  private Created mark(Wish wish, Job job) {
    if (workbench.isDirty()) {
      throw new UserError(
          "a snapshot is of the saved ROM, and there are unsaved edits: click button:Save first");
    }
    Set<String> taken = marks(job).map(Snapshots::name).collect(Collectors.toSet());
    String given = Text.oneLine(wish.description()).strip();
    // A mark's name is no number, and is no other mark's.
    String words =
        given.isEmpty() || Numbers.isNumber(given) ? ("snapshot " + given).strip() : given;
    String name =
        IntStream.iterate(1, n -> n + 1)
            .mapToObj(
                n -> Gate.signed(n == 1 ? words : words + " #" + n, Text.oneLine(wish.username())))
            .filter(candidate -> !taken.contains(candidate))
            .findFirst()
            .orElseThrow();
    return new Created(true, id(job.command("history", "mark", "--", name)), "");
  }

  Record restore(WhichSnapshot which) {
    return told(() -> {
      JsonNode mark =
          workbench
              .read(
                  job -> marks(job).filter(step -> id(step).equals(which.snapshotId())).findFirst())
              .await()
              .orElseThrow(
                  () -> new UserError("there is no snapshot '%s'".formatted(which.snapshotId())));
      int step = mark.get("step").asInt();
      return gate.pass(
          "restore " + name(mark),
          false,
          (sandbox, job) -> {
            Sandbox.State now = sandbox.state();
            sandbox.restore(
                new Sandbox.State(now.base(), romAt(step, job), now.notes(), now.files()));
            return "history restore " + step;
          });
    });
  }

  /// The history gives out an earlier ROM only as a file.
  private static RomBytes romAt(int step, Job job) {
    try {
      Path folder = Files.createTempDirectory("z3ed-snapshot");
      try {
        Path copy = folder.resolve("snapshot.sfc");
        var _ = job.command("history", "restore", step, "--output", copy);
        return RomFile.read(copy).bytes();
      } finally {
        Folders.delete(folder);
      }
    } catch (IOException e) {
      throw UserError.cannot("write", "a temporary file", e);
    }
  }

  /// The newest first.
  Listing list(HowMany many) {
    requireRom();
    List<Snapshot> all =
        workbench.read(job -> marks(job).map(Snapshots::snapshot).toList()).await();
    return new Listing(
        all.reversed().stream()
            .limit(many.maxResults() > 0 ? many.maxResults() : all.size())
            .toList());
  }

  private static Snapshot snapshot(JsonNode mark) {
    Matcher signed = SIGNED.matcher(name(mark));
    boolean isSigned = signed.matches();
    return new Snapshot(
        id(mark),
        isSigned ? signed.group(1) : name(mark),
        isSigned ? signed.group(2) : "",
        Instant.parse(mark.get("time").asText()).toEpochMilli(),
        true,
        true);
  }

  private static Stream<JsonNode> marks(Job job) {
    return job.command("history", "list")
        .path("steps")
        .valueStream()
        .filter(step -> step.path("kind").asText().equals("mark"));
  }

  private static String id(JsonNode mark) {
    return "snap_" + mark.get("step").asInt();
  }

  private static String name(JsonNode mark) {
    return mark.get("description").asText();
  }

  private void requireRom() {
    if (workbench.romFile().isEmpty()) {
      throw Refusal.FAILED_PRECONDITION.because("no ROM is open");
    }
  }

  /// These two answers carry their own error.
  private Record told(Supplier<Record> operation) {
    requireRom();
    try {
      return operation.get();
    } catch (UserError e) {
      return new Failed(false, e.getMessage());
    }
  }
}
