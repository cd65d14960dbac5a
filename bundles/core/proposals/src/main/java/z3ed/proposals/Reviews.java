package z3ed.proposals;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Stream;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Json;
import z3ed.api.workspace.Review;

/// Who has reviewed a proposal. A review counts only for the result that was shown, since the
/// sandbox of one of yaze's can change afterwards. Each kind has a file, so none needs a lock.
record Reviews(Path folder, String resultSha256) {
  private static final int VERSION = 1;

  private Path file(Review review) {
    return folder.resolve("review-" + review + ".json");
  }

  Set<Review> done() {
    var done = EnumSet.noneOf(Review.class);
    Stream.of(Review.values()).filter(this::has).forEach(done::add);
    return done;
  }

  private boolean has(Review review) {
    return Files.exists(file(review))
        && Json.read(file(review), VERSION).path("result_sha256").asText().equals(resultSha256);
  }

  void add(Review review) {
    if (!has(review)) {
      ObjectNode json =
          Json.object()
              .put("version", VERSION)
              .put("result_sha256", resultSha256)
              .put("user", System.getProperty("user.name"))
              .put("time", Instant.now().toString());
      AtomicFile.write(file(review), Json.bytes(json));
    }
  }
}
