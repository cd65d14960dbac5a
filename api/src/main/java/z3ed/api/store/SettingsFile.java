package z3ed.api.store;

import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;

/// `<data>/z3ed/settings.json`: what `z3ed config set` has stored.
public final class SettingsFile {
  private static final int VERSION = 1;

  private SettingsFile() {}

  public static Path in(Path dataDir) {
    return dataDir.resolve("z3ed/settings.json");
  }

  public static SortedMap<String, String> read(Path dataDir) {
    var values = new TreeMap<String, String>();
    if (in(dataDir).toFile().exists()) {
      Json.read(in(dataDir), VERSION)
          .path("settings")
          .forEachEntry((key, value) -> values.put(key, value.asText()));
    }
    return values;
  }
}
