package z3ed.memory;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import z3ed.api.command.Call;
import z3ed.api.store.AtomicFile;

/// The ROM that a note is about. yaze knows one by its hash, which every edit changes, so its path
/// is kept too. Both are empty for a note about any ROM.
record Subject(String hash, String path) {
  static Subject of(JsonNode note) {
    return new Subject(note.path("rom_hash").asText(""), note.path("rom_path").asText(""));
  }

  /// The caller's ROM, if there is one.
  static Subject current(Call call) {
    return call.currentRom()
        .map(
            rom -> new Subject(call.romFile().bytes().sha256(), AtomicFile.resolve(rom).toString()))
        .orElse(new Subject("", ""));
  }

  ObjectNode mark(ObjectNode note) {
    note.put("rom_hash", hash);
    return path.isEmpty() ? note.without("rom_path") : note.put("rom_path", path);
  }

  boolean isAny() {
    return hash.isEmpty() && path.isEmpty();
  }

  /// Hacks start as copies of one game, so the hash counts only where the path leads nowhere.
  boolean isSameAs(Subject rom) {
    return !rom.isAny()
        && (path.equals(rom.path)
            || (hash.equalsIgnoreCase(rom.hash) && (path.isEmpty() || !new File(path).exists())));
  }

  boolean covers(Subject rom) {
    return isAny() || isSameAs(rom);
  }

  /// For a person.
  String name() {
    return isAny() ? "any ROM" : path.isEmpty() ? hash : path;
  }
}
