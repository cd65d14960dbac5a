package z3ed.memory;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import z3ed.api.Times;
import z3ed.api.command.Invocation;
import z3ed.api.store.Json;

/// A past conversation in brief, or something that the user wants remembered.
///
/// @param keyFacts for people only, as they may hold a model's words
public record Memory(
    String id, String topic, String summary, List<String> keyFacts, String createdAt) {
  static final Store<List<ObjectNode>> STORE =
      Store.ofItems(
          "memories",
          """
          {"id": "", "topic": "", "summary": "", "key_facts": [], "created_at": 0, "access_count": 0}\
          """);

  /// Marks one that is never dropped to make room.
  static final String BY_USER = "by_user";

  private static final int MOST = 100;
  private static final Comparator<ObjectNode> OLDEST_FIRST =
      Comparator.comparingLong(json -> json.path("created_at").asLong());

  static Memory of(JsonNode json) {
    return new Memory(
        json.path("id").asText(),
        json.path("topic").asText(),
        json.path("summary").asText(),
        Store.strings(json.path("key_facts")),
        Times.local(Instant.ofEpochMilli(json.path("created_at").asLong())));
  }

  static ObjectNode draft(String topic, String summary, Subject subject) {
    Instant now = Instant.now();
    ObjectNode json =
        Json.object()
            .put(
                "id",
                ChronoUnit.MICROS.between(Instant.EPOCH, now) + "_" + ProcessHandle.current().pid())
            .put("topic", topic)
            .put("summary", summary)
            .put("created_at", now.toEpochMilli())
            .put("access_count", 0);
    json.putArray("key_facts");
    return subject.mark(json);
  }

  /// Adds `memory` in place of those that it makes `outdated`, or else of the oldest if the store
  /// is full.
  static void add(Invocation caller, ObjectNode memory, Predicate<ObjectNode> outdated) {
    STORE.update(
        caller,
        all -> {
          if (!all.removeIf(outdated) && all.size() >= MOST) {
            all.stream()
                .filter(old -> !old.path(BY_USER).asBoolean())
                .min(OLDEST_FIRST)
                .ifPresent(all::remove);
          }
          return all.add(memory);
        });
  }

  static Stream<ObjectNode> newestFirst(Invocation caller) {
    return STORE.read(caller).reversed().stream().sorted(OLDEST_FIRST.reversed());
  }

  /// Those of this ROM that share words with `request`, the most first.
  static Stream<Memory> fitting(Invocation caller, String request, Subject rom) {
    Set<String> terms = Prose.terms(request);
    return newestFirst(caller)
        .filter(json -> Subject.of(json).covers(rom))
        .map(Memory::of)
        .map(memory -> Map.entry(memory, Prose.shared(terms, memory.words())))
        .filter(scored -> scored.getValue() > 0)
        .sorted(Map.Entry.<Memory, Long>comparingByValue().reversed())
        .map(Map.Entry::getKey);
  }

  /// A conversation's summary starts with its topic already.
  String words() {
    return summary.contains(topic) ? summary : topic + ": " + summary;
  }
}
