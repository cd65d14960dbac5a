package z3ed.memory;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.InputFile;
import z3ed.api.command.Invocation;
import z3ed.api.command.OutputFile;
import z3ed.api.command.Verb;

@Verb("agent learn")
@Command(
    description =
        "Keep what a model should know: preferences, a project's context, patterns in a ROM, and memories. It does one thing at a time.")
public final class Learn implements Action<Learned> {
  @Option(names = "--preference", paramLabel = "KEY=VALUE", description = "Set a preference.")
  @Nullable String preference;

  @Option(names = "--get-preference", paramLabel = "KEY", description = "Show one preference.")
  @Nullable String getPreference;

  @Option(names = "--list-preferences", description = "Show all preferences.")
  boolean listPreferences;

  @Option(names = "--forget-preference", paramLabel = "KEY", description = "Remove a preference.")
  @Nullable String forgetPreference;

  @Option(
      names = "--project",
      paramLabel = "NAME",
      description = "Save a project's --context, for the current ROM if there is one.")
  @Nullable String project;

  @Option(names = "--context", paramLabel = "TEXT", description = "What the hack is about.")
  @Nullable String context;

  @Option(names = "--get-project", paramLabel = "NAME", description = "Show one project.")
  @Nullable String getProject;

  @Option(names = "--list-projects", description = "Show all projects.")
  boolean listProjects;

  @Option(
      names = "--forget-project",
      paramLabel = "NAME",
      description = "Remove a project's context.")
  @Nullable String forgetProject;

  @Option(
      names = "--pattern",
      paramLabel = "TYPE",
      description = "Save a pattern's --data, for the current ROM if there is one.")
  @Nullable String pattern;

  @Option(names = "--data", paramLabel = "TEXT", description = "The pattern, in words or JSON.")
  @Nullable String data;

  @Option(
      names = "--confidence",
      paramLabel = "C",
      description = "How sure the pattern is, from 0 to 1. Default: 1.")
  @Nullable Double confidence;

  @Option(
      names = "--query-patterns",
      arity = "0..1",
      paramLabel = "TYPE",
      description = "Show the patterns of a type, or all.")
  @Nullable String queryPatterns;

  @Option(
      names = "--forget-patterns",
      paramLabel = "TYPE",
      description = "Remove the patterns of a type.")
  @Nullable String forgetPatterns;

  @Option(
      names = "--memory",
      paramLabel = "TOPIC",
      description = "Save a memory's --summary, for the current ROM if there is one.")
  @Nullable String memory;

  @Option(names = "--summary", paramLabel = "TEXT", description = "What to remember.")
  @Nullable String summary;

  @Option(
      names = "--recent-memories",
      arity = "0..1",
      fallbackValue = "10",
      paramLabel = "N",
      description = "Show the newest memories. Default: 10.")
  @Nullable Integer recentMemories;

  @Option(
      names = "--search-memories",
      paramLabel = "TEXT",
      description = "Show the memories that hold this text, in any letter case.")
  @Nullable String searchMemories;

  @Option(names = "--forget-memory", paramLabel = "ID", description = "Remove a memory.")
  @Nullable String forgetMemory;

  @Option(
      names = "--export",
      paramLabel = "FILE",
      description = "Write all that is learned as JSON.")
  @Nullable OutputFile exportTo;

  @Option(names = "--import", paramLabel = "FILE", description = "Add what is new in such a file.")
  @Nullable InputFile importFrom;

  @Option(names = "--stats", description = "Count what is learned. This is the default.")
  boolean stats;

  @Option(
      names = "--clear",
      description = "Forget it all, and leave a copy for --import. To-dos stay.")
  boolean clear;

  @Override
  public Learned run(Invocation caller) {
    requireTogether("--context", context, "--project", project);
    requireTogether("--data", data, "--pattern", pattern);
    requireTogether("--confidence", confidence, "--pattern", pattern);
    requireTogether("--summary", summary, "--memory", memory);
    var lessons = new Lessons(caller);
    List<Supplier<Learned>> asked =
        Stream.of(
                given(preference, lessons::prefer),
                given(getPreference, lessons::preference),
                flag(listPreferences, () -> Learned.ofPreferences(Knowledge.preferences(caller))),
                given(forgetPreference, lessons::forgetPreference),
                given(project, name -> lessons.saveProject(name, context)),
                given(getProject, lessons::project),
                flag(
                    listProjects,
                    () -> Learned.ofProjects(ProjectNote.STORE.read(caller).stream())),
                given(forgetProject, name -> lessons.forget(ProjectNote.STORE, "name", name)),
                given(
                    pattern,
                    type -> lessons.savePattern(type, data, requireNonNullElse(confidence, 1.0))),
                given(queryPatterns, lessons::patterns),
                given(forgetPatterns, type -> lessons.forget(RomPattern.STORE, "type", type)),
                given(memory, topic -> lessons.saveMemory(topic, summary)),
                given(recentMemories, lessons::recentMemories),
                given(searchMemories, lessons::searchMemories),
                given(forgetMemory, id -> lessons.forget(Memory.STORE, "id", id)),
                given(exportTo, lessons::exportTo),
                given(importFrom, lessons::importFrom),
                flag(stats, lessons::stats),
                flag(clear, lessons::clear))
            .flatMap(Optional::stream)
            .toList();
    if (asked.size() > 1) {
      throw UserError.usage(
          "`agent learn` does one thing at a time, and was given " + asked.size());
    }
    return asked.isEmpty() ? lessons.stats() : asked.getFirst().get();
  }

  private static <T> Optional<Supplier<Learned>> given(
      @Nullable T value, Function<T, Learned> work) {
    return Optional.ofNullable(value).map(present -> () -> work.apply(present));
  }

  private static Optional<Supplier<Learned>> flag(boolean set, Supplier<Learned> work) {
    return set ? Optional.of(work) : Optional.empty();
  }

  private static void requireTogether(
      String name, @Nullable Object value, String owner, @Nullable Object ownerValue) {
    if (value != null && ownerValue == null) {
      throw UserError.usage("%s goes with %s".formatted(name, owner));
    }
  }
}
