package z3ed.workspace.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.rom.Game;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.api.rom.RomCodec;

/// The keys of all codecs, found by paths as people type them: `dungeon/room/5` is
/// `dungeon/room/0x005`.
final class Catalog {
  private final List<Key<?>> keys = new ArrayList<>();
  private final Map<String, Key<?>> byPath = new HashMap<>();
  private final List<String> unreadable = new ArrayList<>();

  Catalog(Rom rom, Call call) {
    call.service(Game.class).requireSupported(rom.bytes());
    for (RomCodec<?> codec : call.services(RomCodec.class)) {
      try {
        keys.addAll(rom.keys(codec.type()));
      } catch (UserError e) {
        unreadable.add(e.getMessage());
      }
    }
    keys.forEach(key -> byPath.put(key.path(), key));
  }

  /// Why some codecs' keys are missing.
  List<String> unreadable() {
    return unreadable;
  }

  Key<?> find(String path) {
    Key<?> exact = byPath.get(path);
    return exact != null
        ? exact
        : under(path).stream()
            .filter(key -> parts(key.path()).size() == parts(path).size())
            .findFirst()
            .orElseThrow(() -> none(path));
  }

  /// The entry at `path`, or all in that folder. Throws [UserError] if there is none.
  List<Key<?>> under(String path) {
    List<String> wanted = parts(path);
    List<Key<?>> found = keys.stream().filter(key -> startsWith(key.path(), wanted)).toList();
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

  private static List<String> parts(String path) {
    return Stream.of(path.split("/", -1)).filter(part -> !part.isEmpty()).toList();
  }

  private static boolean startsWith(String path, List<String> wanted) {
    String[] parts = path.split("/", -1);
    return parts.length >= wanted.size()
        && IntStream.range(0, wanted.size()).allMatch(i -> same(parts[i], wanted.get(i)));
  }

  private static boolean same(String part, String typed) {
    return part.equalsIgnoreCase(typed)
        || (Numbers.isNumber(typed)
            && Numbers.isNumber(part)
            && Numbers.parse(typed) == Numbers.parse(part));
  }
}
