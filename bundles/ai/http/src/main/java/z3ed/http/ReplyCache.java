package z3ed.http;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import z3ed.api.Bytes;
import z3ed.api.UserError;
import z3ed.api.ai.Message;
import z3ed.api.ai.Tokens;
import z3ed.api.command.Call;
import z3ed.api.command.Invocation;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Json;

/// The place of one request's reply in the user's cache. Trouble with it never fails the request.
record ReplyCache(Call call, Path file) {
  private static final int VERSION = 1;

  /// Nothing if the user keeps no cache.
  static Optional<ReplyCache> of(Call call, String url, String body) {
    return call.setting(HttpSettings.CACHE)
        .map(text -> call instanceof Invocation caller ? caller.path(text) : Path.of(text))
        .map(folder ->
            new ReplyCache(call, folder.resolve(Bytes.utf8(url + "\n" + body).sha256() + ".json")));
  }

  /// The turn that `assembly` makes of the stored events. It cost nothing this time.
  Optional<Message.Assistant> read(Assembly assembly) {
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    try {
      Message.Assistant turn =
          assembly.finish(
              Json.read(file, VERSION)
                  .path("events")
                  .valueStream()
                  .map(assembly::add)
                  .collect(joining()));
      return Optional.of(
          new Message.Assistant(turn.text(), turn.calls(), turn.raw(), turn.model(), Tokens.NONE));
    } catch (UserError _) {
      call.warn("the cached reply %s cannot be used, so the model is asked".formatted(file));
      return Optional.empty();
    }
  }

  void write(List<JsonNode> events) {
    ObjectNode json = Json.object().put("version", VERSION);
    json.putArray("events").addAll(events);
    try {
      AtomicFile.create(file, Json.bytes(json));
    } catch (UserError e) {
      call.checkCancelled();
      call.warn("the reply was not cached: " + e.getMessage());
    }
  }
}
