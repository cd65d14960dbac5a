package z3ed.workspace.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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
  private static final Pattern NUMBERED = Pattern.compile(".*/0x[0-9A-F]{1,7}");

  private final List<Key<?>> keys = new ArrayList<>();
  private final Map<String, Key<?>> byPath;
  private final Map<String, Key<?>> byShape = new HashMap<>();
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
    byPath = HashMap.newHashMap(keys.size());
    keys.forEach(key -> byPath.put(key.path(), key));
  }

  /// Only a folder of entries needs it.
  private Map<String, Key<?>> byShape() {
    if (byShape.isEmpty()) {
      keys.forEach(key -> byShape.put(shapeOf(key.path()), key));
    }
    return byShape;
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
    return Optional.ofNullable(byShape().get(shapeOf(path)))
        .map(key -> new Key<>(path, key.type()));
  }

  /// The first steps of all paths, such as `dungeon`.
  public Set<String> roots() {
    return byShape().values().stream()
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

  /// The same for all numbers of one width in one folder.
  private static String shapeOf(String path) {
    int digits = path.lastIndexOf("/0x") + "/0x".length();
    return NUMBERED.matcher(path).matches()
        ? path.substring(0, digits) + "0".repeat(path.length() - digits)
        : path;
  }
}
