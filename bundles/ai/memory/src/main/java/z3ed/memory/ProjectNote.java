package z3ed.memory;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import z3ed.api.command.Invocation;
import z3ed.api.store.Json;

/// What the user has said of a hack.
public record ProjectNote(String name, String context, String rom) {
  static final Store<List<ObjectNode>> STORE =
      Store.ofItems(
          "projects",
          """
          {"name": "", "rom_hash": "", "context": "", "last_accessed": 0}\
          """);

  static ProjectNote of(JsonNode json) {
    return new ProjectNote(
        json.path("name").asText(), json.path("context").asText(), Subject.of(json).name());
  }

  /// Replaces the context of that name. With no ROM at hand, the project keeps the one that it had.
  static ProjectNote save(Invocation caller, String name, String context, Subject subject) {
    return STORE.update(
        caller,
        all -> {
          ObjectNode project =
              latest(all.stream().filter(old -> of(old).name().equals(name))).orElse(null);
          if (project == null) {
            project = subject.mark(Json.object().put("name", name));
            all.add(project);
          } else if (!subject.isAny()) {
            subject.mark(project);
          }
          return of(
              project.put("context", context).put("last_accessed", Instant.now().toEpochMilli()));
        });
  }

  /// The project of this ROM, else one named as its file or folder is, else one that names no ROM.
  static Optional<ProjectNote> current(Invocation caller, Subject rom) {
    List<ObjectNode> all = STORE.read(caller);
    List<String> names =
        Stream.concat(caller.currentRom().stream(), Stream.of(caller.project().root()))
            .map(path ->
                Prose.lower(String.valueOf(path.getFileName())).replaceFirst("\\.(sfc|smc)$", ""))
            .toList();
    return latest(all.stream().filter(json -> Subject.of(json).isSameAs(rom)))
        .or(() -> latest(all.stream().filter(json -> names.contains(Prose.lower(of(json).name())))))
        .or(() -> latest(all.stream().filter(json -> Subject.of(json).isAny())))
        .map(ProjectNote::of);
  }

  static Optional<ObjectNode> latest(Stream<ObjectNode> projects) {
    return projects.max(Comparator.comparingLong(json -> json.path("last_accessed").asLong()));
  }
}
