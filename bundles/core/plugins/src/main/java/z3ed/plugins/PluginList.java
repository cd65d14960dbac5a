package z3ed.plugins;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeType;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Folders;
import z3ed.api.store.Json;
import z3ed.api.store.Turn;

/// `<data>/z3ed/plugins/plugins.json`: what is installed, and which built-in bundles are turned
/// off.
///
/// @param installed in the order of installing, which is also who keeps a name that two want
record PluginList(List<Installed> installed, SortedSet<String> disabledBuiltIns) {
  static final PluginList EMPTY = new PluginList(List.of(), new TreeSet<>());
  private static final int VERSION = 1;

  /// @param sha256 of the file that the user gave, which also names our copy
  /// @param hung whether it has been set aside for not starting, so that no more commands wait for
  ///   it
  /// @param hasPolicy whether its trial showed one, which must be known even when its jar is lost
  record Installed(
      String name,
      String version,
      String sha256,
      String source,
      boolean enabled,
      boolean hung,
      boolean hasPolicy) {
    Installed with(boolean nowEnabled, boolean nowHung) {
      return new Installed(name, version, sha256, source, nowEnabled, nowHung, hasPolicy);
    }

    Installed withPolicy() {
      return new Installed(name, version, sha256, source, enabled, hung, true);
    }
  }

  static Path fileIn(Path dataDir) {
    return dataDir.resolve("z3ed/plugins/plugins.json");
  }

  static Path jarIn(Path dataDir, String sha256) {
    return fileIn(dataDir).resolveSibling(sha256 + ".jar");
  }

  /// The file's bytes: none if it is not there.
  static Bytes content(Path dataDir) {
    return fileIn(dataDir).toFile().exists()
        ? Bytes.read(fileIn(dataDir), Text.LIMIT)
        : Bytes.EMPTY;
  }

  static PluginList read(Path dataDir) {
    try {
      return parse(content(dataDir), fileIn(dataDir));
    } catch (UserError e) {
      throw e.hints().isEmpty()
          ? e.hint("mend that file, or move it away and install the plugins again")
          : e;
    }
  }

  static PluginList parse(Bytes content, Path file) {
    if (content.size() == 0 && !Files.exists(file)) {
      return EMPTY;
    }
    JsonNode json =
        Json.requireVersion(Json.parse(Text.decode(content, file), file), VERSION, file);
    var installed = new ArrayList<Installed>();
    for (JsonNode plugin : Json.require(json, "plugins", JsonNodeType.ARRAY, file)) {
      Function<String, String> text = key -> plugin.path(key).asText();
      if (text.apply("name").isEmpty() || !text.apply("sha256").matches("[0-9a-f]{64}")) {
        throw new UserError(file + " is damaged: a plugin lacks its name or checksum");
      }
      installed.add(
          new Installed(
              text.apply("name"),
              text.apply("version"),
              text.apply("sha256"),
              text.apply("source"),
              plugin.path("enabled").asBoolean(),
              plugin.path("hung").asBoolean(),
              plugin.path("has_policy").asBoolean()));
    }
    return new PluginList(
        installed,
        Json.require(json, "disabled", JsonNodeType.ARRAY, file)
            .valueStream()
            .map(JsonNode::asText)
            .collect(Collectors.toCollection(TreeSet::new)));
  }

  /// Changes the list on disk while no other process does. If `change` throws, it stays as it was.
  static PluginList update(Path dataDir, UnaryOperator<PluginList> change) {
    Path file = fileIn(dataDir);
    Folders.make(AtomicFile.folderOf(file));
    return Turn.at(
        file,
        () -> {
          PluginList list = read(dataDir);
          try {
            PluginList after = change.apply(list);
            AtomicFile.write(file, after.json());
            list = after;
            return after;
          } finally {
            list.removeOtherJars(dataDir);
          }
        });
  }

  /// Those that were replaced or removed, or whose trial failed or never ended.
  private void removeOtherJars(Path dataDir) {
    for (String name :
        requireNonNullElse(AtomicFile.folderOf(fileIn(dataDir)).toFile().list(), new String[0])) {
      if (name.matches("[0-9a-f]{64}\\.jar") && !uses(name.substring(0, 64))) {
        var _ = fileIn(dataDir).resolveSibling(name).toFile().delete();
      }
    }
  }

  private Bytes json() {
    // The time makes each write a change, so that every process tries a failed plugin again.
    ObjectNode json =
        Json.object().put("version", VERSION).put("written", Instant.now().toString());
    var plugins = json.putArray("plugins");
    for (Installed p : installed) {
      plugins
          .addObject()
          .put("name", p.name)
          .put("version", p.version)
          .put("sha256", p.sha256)
          .put("source", p.source)
          .put("enabled", p.enabled)
          .put("hung", p.hung)
          .put("has_policy", p.hasPolicy);
    }
    disabledBuiltIns.forEach(json.putArray("disabled")::add);
    return Json.bytes(json);
  }

  boolean uses(String sha256) {
    return installed.stream().anyMatch(plugin -> plugin.sha256.equals(sha256));
  }

  Optional<Installed> find(String name) {
    return installed.stream().filter(plugin -> plugin.name.equalsIgnoreCase(name)).findFirst();
  }

  /// In the place of the one with its name, or last.
  PluginList with(Installed plugin) {
    var all = new ArrayList<>(installed);
    find(plugin.name)
        .ifPresentOrElse(old -> all.set(all.indexOf(old), plugin), () -> all.add(plugin));
    return new PluginList(all, disabledBuiltIns);
  }

  PluginList without(Installed plugin) {
    return new PluginList(
        installed.stream().filter(other -> !other.equals(plugin)).toList(), disabledBuiltIns);
  }

  PluginList withBuiltIn(String name, boolean enabled) {
    var disabled = new TreeSet<>(disabledBuiltIns);
    var _ = enabled ? disabled.remove(name) : disabled.add(name);
    return new PluginList(installed, disabled);
  }
}
