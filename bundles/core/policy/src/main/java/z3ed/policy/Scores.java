package z3ed.policy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeType;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import z3ed.api.RomBytes;
import z3ed.api.harness.TestSuite;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Folders;
import z3ed.api.store.Json;
import z3ed.api.store.Turn;

/// `<data>/z3ed/test-results/`: a file for each ROM that was tested, named by its SHA-256.
record Scores(Path dataDir) {
  private static final int VERSION = 1;

  private Path file(RomBytes rom) {
    return dataDir.resolve("z3ed/test-results").resolve(rom.sha256() + ".json");
  }

  private static ObjectNode read(Path file) {
    return Files.exists(file) ? Json.read(file, VERSION) : Json.object().put("version", VERSION);
  }

  Optional<TestSuite.Score> find(RomBytes rom, String suite) {
    return Optional.ofNullable(read(file(rom)).path("suites").get(suite))
        .map(json ->
            new TestSuite.Score(
                json.path("passed").asInt(),
                json.path("total").asInt(),
                json.path("failures").valueStream().map(JsonNode::asText).toList()));
  }

  void put(RomBytes rom, String suite, TestSuite.Score score) {
    Path file = file(rom);
    Folders.make(AtomicFile.folderOf(file));
    var _ =
        Turn.at(
            file,
            () -> {
              ObjectNode all = read(file);
              if (all.has("suites")) {
                Json.require(all, "suites", JsonNodeType.OBJECT, file);
              }
              ObjectNode json =
                  all.withObjectProperty("suites")
                      .putObject(suite)
                      .put("passed", score.passed())
                      .put("total", score.total())
                      .put("time", Instant.now().toString());
              score.failures().forEach(json.putArray("failures")::add);
              AtomicFile.write(file, Json.bytes(all));
              return all;
            });
  }
}
