package z3ed.memory;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.Words;
import z3ed.api.command.InputFile;
import z3ed.api.command.Invocation;
import z3ed.api.command.OutputFile;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Json;

/// What each option of `agent learn` does.
record Lessons(Invocation caller) {
  Learned prefer(String assignment) {
    int equals = assignment.indexOf('=');
    if (equals < 0) {
      throw UserError.usage("--preference takes KEY=VALUE, such as default_palette=2");
    }
    String key = Prose.required("the preference's key", assignment.substring(0, equals));
    String value = Prose.required("the preference's value", assignment.substring(equals + 1));
    Knowledge.PREFERENCES.update(caller, all -> all.put(key, value));
    warnIfCut(key + " = " + value, Briefing.LONGEST_NOTE);
    return Learned.done("Learned %s = %s".formatted(key, value));
  }

  Learned preference(String key) {
    String value = Knowledge.preferences(caller).get(key);
    if (value == null) {
      throw noPreference(key);
    }
    return Learned.ofPreferences(new TreeMap<>(Map.of(key, value)));
  }

  Learned forgetPreference(String key) {
    if (!Knowledge.PREFERENCES.update(caller, all -> all.remove(key) != null)) {
      throw noPreference(key);
    }
    return Learned.done("Forgot %s.".formatted(key));
  }

  private static UserError noPreference(String key) {
    return new UserError("there is no preference '%s'".formatted(key))
        .hint("`z3ed agent learn --list-preferences` lists them");
  }

  Learned saveProject(String name, @Nullable String context) {
    ProjectNote saved =
        ProjectNote.save(
            caller,
            Prose.required("--project", name),
            Prose.required("--context", context),
            Subject.current(caller));
    warnIfCut(saved.context(), Briefing.LONGEST_CONTEXT);
    return Learned.done("Saved the context of %s, for %s.".formatted(saved.name(), saved.rom()));
  }

  Learned project(String name) {
    return Learned.ofProjects(
        Stream.of(
            ProjectNote.latest(
                    ProjectNote.STORE.read(caller).stream()
                        .filter(json -> ProjectNote.of(json).name().equals(name)))
                .orElseThrow(() ->
                    new UserError("there is no project '%s'".formatted(name))
                        .hint("`z3ed agent learn --list-projects` lists them"))));
  }

  Learned savePattern(String type, @Nullable String data, double confidence) {
    if (!(confidence >= 0 && confidence <= 1)) {
      throw UserError.usage("--confidence must be from 0 to 1");
    }
    String text = Prose.required("--data", data);
    Subject subject = Subject.current(caller);
    RomPattern.learn(caller, Prose.required("--pattern", type), text, confidence, subject);
    warnIfCut(type + ": " + text, Briefing.LONGEST_NOTE);
    return Learned.done("Saved the pattern, for %s.".formatted(subject.name()));
  }

  Learned patterns(String type) {
    return Learned.ofPatterns(
        RomPattern.STORE.read(caller).stream()
            .filter(json -> type.isEmpty() || RomPattern.of(json).type().equals(type)));
  }

  Learned saveMemory(String topic, @Nullable String summary) {
    Subject subject = Subject.current(caller);
    ObjectNode memory =
        Memory.draft(
                Prose.required("--memory", topic), Prose.required("--summary", summary), subject)
            .put(Memory.BY_USER, true);
    Memory.add(caller, memory, _ -> false);
    return Learned.done(
        "Saved the memory %s, for %s.".formatted(Memory.of(memory).id(), subject.name()));
  }

  Learned recentMemories(int count) {
    return Learned.ofMemories(
        Memory.newestFirst(caller).limit(Numbers.within("--recent-memories", count, 1, 1_000_000)));
  }

  Learned searchMemories(String text) {
    return Learned.ofMemories(
        Memory.newestFirst(caller)
            .filter(json -> {
              Memory memory = Memory.of(json);
              return Prose.lower(memory.words() + "\n" + String.join("\n", memory.keyFacts()))
                  .contains(Prose.lower(text));
            }));
  }

  Learned forget(Store<List<ObjectNode>> store, String key, String value) {
    if (!store.update(caller, all -> all.removeIf(json -> json.path(key).asText().equals(value)))) {
      throw new UserError("none of the %s has the %s '%s'".formatted(store.name(), key, value));
    }
    return Learned.done("Forgot %s.".formatted(value));
  }

  Learned exportTo(OutputFile file) {
    ObjectNode all = Knowledge.export(caller);
    if (AtomicFile.resolve(caller.path(file.name()))
        .startsWith(AtomicFile.resolve(caller.dataDir().resolve("agent")))) {
      throw UserError.usage(
          "%s is among the stores themselves: export to another folder".formatted(file.name()));
    }
    file.write(Json.bytes(all));
    return Learned.counted("Wrote ", Learned.Counts.of(all), " to %s.".formatted(file.name()));
  }

  Learned importFrom(InputFile file) {
    return Learned.counted(
        "Added or changed ",
        Knowledge.merge(caller, Json.parse(file.text(), file.name()), file.name()),
        ".");
  }

  Learned stats() {
    return Learned.counted("", Learned.Counts.of(Knowledge.export(caller)), ".");
  }

  Learned clear() {
    Path copy = caller.dataDir().resolve("z3ed/learned-before-clear.json");
    Learned.Counts counts = Knowledge.clear(caller, copy);
    return Learned.counted(
        "Forgot ",
        counts,
        counts.isNone()
            ? "."
            : ". To bring them back: z3ed agent learn --import " + Words.quote(copy.toString()));
  }

  private void warnIfCut(String text, int longest) {
    if (text.length() > longest) {
      caller.warn(
          "all of it is stored, but a model is told only the first %d characters"
              .formatted(longest));
    }
  }
}
