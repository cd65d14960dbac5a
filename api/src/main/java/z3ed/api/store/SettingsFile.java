package z3ed.api.store;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import z3ed.api.Text;
import z3ed.api.UserError;

/// `<data>/z3ed/settings.json`: what `z3ed config set` has stored. It may hold keys, so only its
/// owner can read it, and no error quotes it.
public final class SettingsFile {
  private static final int VERSION = 1;

  private SettingsFile() {}

  public static Path in(Path dataDir) {
    return dataDir.resolve("z3ed/settings.json");
  }

  public static SortedMap<String, String> read(Path dataDir) {
    var values = new TreeMap<String, String>();
    load(in(dataDir))
        .path("settings")
        .forEachEntry((key, value) -> values.put(key, value.asText("")));
    return values;
  }

  /// Stores a value, or with null removes it, and keeps all else. Returns whether that is a change.
  public static boolean put(Path dataDir, String key, @Nullable String value) {
    Path file = AtomicFile.resolve(in(dataDir));
    Folders.make(AtomicFile.folderOf(file));
    return Turn.at(
        file,
        () -> {
          ObjectNode before = load(file);
          ObjectNode after = before.deepCopy();
          if (value != null) {
            after.withObjectProperty("settings").put(key, value);
          } else if (after.get("settings") instanceof ObjectNode settings) {
            settings.remove(key);
          }
          boolean changed = !after.equals(before);
          if (changed) {
            AtomicFile.writePrivately(file, Json.bytes(after));
          }
          return changed;
        });
  }

  private static ObjectNode load(Path file) {
    if (Files.notExists(file)) {
      return Json.object().put("version", VERSION);
    }
    String text = Text.read(file);
    try {
      ObjectNode json = Json.requireVersion(Json.parse(text, file), VERSION, file);
      if (json.hasNonNull("settings") && !json.path("settings").isObject()) {
        throw new UserError("%s is damaged: \"settings\" should be an object".formatted(file));
      }
      return json;
    } catch (UserError e) {
      // The parser quotes the word that it stopped at.
      throw new UserError(e.getMessage().replaceFirst("(?s)(is not valid JSON): .*", "$1"))
          .hint("mend it, or move it away to start with no settings");
    }
  }
}
