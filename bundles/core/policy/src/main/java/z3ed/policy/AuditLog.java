package z3ed.policy;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Folders;
import z3ed.api.store.Json;
import z3ed.api.store.Turn;

/// The overrides, a line of JSON each. It is only ever added to.
public record AuditLog(Path dataDir) {
  private static final int VERSION = 1;

  /// One override.
  ///
  /// @param time in UTC, as ISO 8601
  /// @param amount the changes and bytes, in words
  public record Entry(
      String time,
      String user,
      String rom,
      String command,
      @Nullable String proposalId,
      String reason,
      List<String> objections,
      String amount,
      String beforeSha256,
      String resultSha256) {}

  private Path file() {
    return dataDir.resolve("z3ed/policy-audit.jsonl");
  }

  void append(Entry entry) {
    ObjectNode json =
        Json.object()
            .put("version", VERSION)
            .put("time", entry.time)
            .put("user", entry.user)
            .put("rom", entry.rom)
            .put("command", entry.command)
            .put("proposal_id", entry.proposalId)
            .put("reason", entry.reason)
            .put("amount", entry.amount)
            .put("before_sha256", entry.beforeSha256)
            .put("result_sha256", entry.resultSha256);
    entry.objections.forEach(json.putArray("objections")::add);
    Folders.make(AtomicFile.folderOf(file()));
    var _ =
        Turn.at(
            file(),
            () -> {
              try {
                // A line that a crash cut short must not swallow the next.
                String line = (text().isEmpty() || text().endsWith("\n") ? "" : "\n") + json + "\n";
                return Files.write(
                    file(),
                    line.getBytes(UTF_8),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND,
                    StandardOpenOption.SYNC);
              } catch (IOException e) {
                throw UserError.cannot("write", file(), e)
                    .hint("an override that cannot be logged is not made");
              }
            });
  }

  private String text() {
    return Files.exists(file()) ? Bytes.read(file(), Text.LIMIT).text() : "";
  }

  /// Oldest first. `damaged` hears of each line that cannot be read.
  List<Entry> entries(Consumer<String> damaged) {
    var entries = new ArrayList<Entry>();
    List<String> lines = text().lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      try {
        entries.add(entry(Json.requireVersion(Json.parse(lines.get(i), "it"), VERSION, "it")));
      } catch (UserError _) {
        damaged.accept("%s line %d cannot be read".formatted(file(), i + 1));
      }
    }
    return entries;
  }

  private static Entry entry(JsonNode json) {
    UnaryOperator<String> text = key -> json.path(key).asText();
    return new Entry(
        text.apply("time"),
        text.apply("user"),
        text.apply("rom"),
        text.apply("command"),
        json.path("proposal_id").textValue(),
        text.apply("reason"),
        json.path("objections").valueStream().map(JsonNode::asText).toList(),
        text.apply("amount"),
        text.apply("before_sha256"),
        text.apply("result_sha256"));
  }
}
