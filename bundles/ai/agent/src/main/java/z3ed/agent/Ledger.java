package z3ed.agent;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.ai.Message;
import z3ed.api.ai.Spending;
import z3ed.api.ai.Tokens;
import z3ed.api.command.Call;
import z3ed.api.command.Invocation;
import z3ed.api.command.Setting;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Json;

/// `<data>/z3ed/usage.jsonl`: a line for each request to a model, also those that failed or made no
/// proposal.
final class Ledger {
  private static final int VERSION = 1;

  private Ledger() {}

  record Line(Instant time, Spending spent) {}

  static Setting price(String model, String direction) {
    return Setting.of(
            "price.%s.%s".formatted(model, direction),
            "What a million %s tokens of that model cost.".formatted(direction),
            null)
        .checkedBy(Ledger::priceOf);
  }

  /// One reply's.
  static Spending spending(String provider, Message.Assistant reply, Call call) {
    Optional<Double> in = priceOf(price(reply.model(), "input"), call);
    Optional<Double> out = priceOf(price(reply.model(), "output"), call);
    Tokens tokens = reply.tokens();
    Double cost =
        in.isEmpty() && out.isEmpty()
            ? null
            : Double.valueOf(
                (tokens.input() * in.orElse(0.0) + tokens.output() * out.orElse(0.0)) / 1e6);
    return new Spending(
        provider, reply.model(), 1, reply.calls().size(), tokens.input(), tokens.output(), cost);
  }

  private static Optional<Double> priceOf(Setting price, Call call) {
    return call.setting(price)
        .map(text -> {
          if (!text.matches("\\d{1,9}(\\.\\d*)?|\\.\\d+")) {
            throw UserError.usage(
                "the setting %s must be a number such as 2.50, not '%s'"
                    .formatted(price.key(), text));
          }
          return Double.valueOf(text);
        });
  }

  private static Path file(Invocation caller) {
    return caller.dataDir().resolve("z3ed/usage.jsonl");
  }

  /// A line is one appending write, so processes need no turns. Unlike a channel, a stream works
  /// after a cancel too.
  static void add(Invocation caller, Spending spent) {
    Path file = file(caller);
    var _ = AtomicFile.folderOf(file).toFile().mkdirs();
    try (var out = new FileOutputStream(file.toFile(), true)) {
      out.write(
          Bytes.utf8(
                  spent
                          .json()
                          .put("version", VERSION)
                          .put("time_millis", Instant.now().toEpochMilli())
                      + "\n")
              .toArray());
    } catch (IOException e) {
      caller.warn(UserError.cannot("count these tokens in", file, e).getMessage());
    }
  }

  static List<Line> read(Invocation caller) {
    Path file = file(caller);
    List<String> texts = Files.exists(file) ? Text.read(file).lines().toList() : List.of();
    var lines = new ArrayList<Line>();
    for (int i = 0; i < texts.size(); i++) {
      String place = "line %d of %s".formatted(i + 1, file);
      try {
        JsonNode json = Json.requireVersion(Json.parse(texts.get(i), place), VERSION, place);
        lines.add(
            new Line(Instant.ofEpochMilli(json.path("time_millis").asLong()), Spending.of(json)));
      } catch (UserError e) {
        caller.warn("not counted: " + e.getMessage());
      }
    }
    return lines;
  }
}
