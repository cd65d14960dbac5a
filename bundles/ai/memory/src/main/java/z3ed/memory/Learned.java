package z3ed.memory;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.command.Report;

/// What `agent learn` found or did. Only the parts that were asked for are there.
public record Learned(
    @Nullable String message,
    @Nullable SortedMap<String, String> preferences,
    @Nullable List<RomPattern> patterns,
    @Nullable List<ProjectNote> projects,
    @Nullable List<Memory> memories,
    @Nullable Counts counts)
    implements Report {

  /// How many there are of each, or were imported, exported or cleared.
  public record Counts(int preferences, int patterns, int projects, int memories) {
    static Counts of(JsonNode export) {
      return new Counts(
          export.path("preferences").size(),
          export.path("patterns").size(),
          export.path("projects").size(),
          export.path("memories").size());
    }

    boolean isNone() {
      return preferences + patterns + projects + memories == 0;
    }

    String text() {
      return "%s, %s, %s and %d %s"
          .formatted(
              Numbers.count(preferences, "preference"),
              Numbers.count(patterns, "pattern"),
              Numbers.count(projects, "project"),
              memories,
              memories == 1 ? "memory" : "memories");
    }
  }

  static Learned done(String message) {
    return new Learned(message, null, null, null, null, null);
  }

  static Learned counted(String before, Counts counts, String after) {
    return new Learned(before + counts.text() + after, null, null, null, null, counts);
  }

  static Learned ofPreferences(SortedMap<String, String> preferences) {
    return new Learned(null, preferences, null, null, null, null);
  }

  static Learned ofPatterns(Stream<ObjectNode> found) {
    return new Learned(null, null, found.map(RomPattern::of).toList(), null, null, null);
  }

  static Learned ofProjects(Stream<ObjectNode> found) {
    return new Learned(null, null, null, found.map(ProjectNote::of).toList(), null, null);
  }

  static Learned ofMemories(Stream<ObjectNode> found) {
    return new Learned(null, null, null, null, found.map(Memory::of).toList(), null);
  }

  @Override
  public String text() {
    var lines = new ArrayList<String>();
    if (message != null) {
      lines.add(message);
    }
    if (preferences != null) {
      preferences.forEach((key, value) -> lines.add(key + " = " + value));
    }
    if (patterns != null) {
      patterns.forEach(pattern -> {
        lines.add(
            "%s (%s, confidence %s)"
                .formatted(pattern.type(), pattern.rom(), (float) pattern.confidence()));
        lines.add("  " + pattern.data());
      });
    }
    if (projects != null) {
      projects.forEach(project -> {
        lines.add("%s (%s)".formatted(project.name(), project.rom()));
        project.context().lines().forEach(line -> lines.add("  " + line));
      });
    }
    if (memories != null) {
      memories.forEach(memory -> {
        lines.add("%s (%s, id %s)".formatted(memory.topic(), memory.createdAt(), memory.id()));
        lines.add("  " + memory.summary());
        memory.keyFacts().forEach(fact -> lines.add("  " + fact));
      });
    }
    return lines.isEmpty()
        ? "There are none."
        : lines.stream().map(Text::oneLine).collect(joining("\n"));
  }
}
