package z3ed.workspace.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.rom.EntryPattern;
import z3ed.api.rom.Game;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.api.rom.RomCodec;

/// The keys of all codecs, found by paths as people type them: `dungeon/room/5` is
/// `dungeon/room/0x005`.
public final class Catalog {
  private final List<Key<?>> keys = new ArrayList<>();
  private final Map<String, Key<?>> byPath = new HashMap<>();
  private final Map<String, Key<?>> lastInFolder = new HashMap<>();
  private final List<String> unreadable = new ArrayList<>();

  public Catalog(Rom rom, Call call) {
    call.service(Game.class).requireSupported(rom.bytes());
    for (RomCodec<?> codec : call.services(RomCodec.class)) {
      try {
        keys.addAll(rom.keys(codec.type()));
      } catch (UserError e) {
        unreadable.add(e.getMessage());
      }
    }
    for (Key<?> key : keys) {
      byPath.put(key.path(), key);
      lastInFolder.put(folderOf(key.path()), key);
    }
  }

  /// Why some codecs' keys are missing.
  List<String> unreadable() {
    return unreadable;
  }

  public Key<?> find(String path) {
    Key<?> exact = byPath.get(path);
    return exact != null
        ? exact
        : under(path).stream()
            .filter(key -> depth(key.path()) == depth(path) && !path.contains("*"))
            .findFirst()
            .orElseThrow(() -> none(path));
  }

  /// The key that is spelled exactly so. Its number may be one that the ROM does not have yet.
  public Optional<Key<?>> spelled(String path) {
    Key<?> known = byPath.get(path);
    if (known != null) {
      return Optional.of(known);
    }
    Key<?> last = lastInFolder.get(folderOf(path));
    boolean numbered =
        last != null
            && last.path().length() == path.length()
            && Stream.of(path, last.path()).allMatch(each -> each.matches(".*/0x[0-9A-F]{1,7}"));
    return Optional.ofNullable(last).filter(_ -> numbered).map(key -> new Key<>(path, key.type()));
  }

  /// The first steps of all paths, such as `dungeon`.
  public Set<String> roots() {
    return lastInFolder.values().stream()
        .map(key -> key.path().split("/", -1)[0])
        .collect(Collectors.toSet());
  }

  List<Key<?>> all() {
    return keys;
  }

  /// What an [EntryPattern] names. Throws [UserError] if that is nothing.
  List<Key<?>> under(String path) {
    var pattern = new EntryPattern(path);
    List<Key<?>> found = keys.stream().filter(key -> pattern.matches(key.path())).toList();
    if (found.isEmpty()) {
      throw none(path);
    }
    return found;
  }

  private UserError none(String path) {
    var error = UserError.usage("there is no entry '%s'".formatted(path));
    unreadable.forEach(error::hint);
    return error.hint("see `z3ed entry list`");
  }

  private static int depth(String path) {
    return path.split("/", 0).length;
  }

  private static String folderOf(String path) {
    return path.substring(0, path.lastIndexOf('/') + 1);
  }
}
