package z3ed.memory;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Json;

/// The four stores of learned data, taken together.
final class Knowledge {
  static final Store<ObjectNode> PREFERENCES = Store.ofTexts("preferences");

  /// A store of items, and what makes two of them the same.
  private record Shelf(Store<List<ObjectNode>> store, Function<JsonNode, Object> identity) {}

  private static final List<Shelf> SHELVES =
      List.of(
          new Shelf(RomPattern.STORE, RomPattern::identity),
          new Shelf(ProjectNote.STORE, json -> json.path("name")),
          new Shelf(
              Memory.STORE,
              json -> List.of(json.path("id"), json.path("topic"), json.path("summary"))));

  private Knowledge() {}

  static SortedMap<String, String> preferences(Invocation caller) {
    var preferences = new TreeMap<String, String>();
    PREFERENCES.read(caller).forEachEntry((key, value) -> preferences.put(key, value.asText()));
    return preferences;
  }

  static ObjectNode export(Invocation caller) {
    ObjectNode all = Json.object().set(PREFERENCES.name(), PREFERENCES.read(caller));
    SHELVES.forEach(shelf -> all.putArray(shelf.store().name()).addAll(shelf.store().read(caller)));
    return all;
  }

  /// Adds what is new in an export. Its preferences win, and of two projects of one name the later.
  /// Returns how much that added or changed. Nothing is written unless all can be read.
  static Learned.Counts merge(Invocation caller, ObjectNode export, String name) {
    ObjectNode known = export(caller);
    if (known.propertyStream().noneMatch(section -> export.has(section.getKey()))) {
      throw new UserError(
          name + " is not an export: it has no preferences, patterns, projects or memories");
    }
    ObjectNode preferences = section(PREFERENCES, export, name);
    var items = new LinkedHashMap<Shelf, List<ObjectNode>>();
    SHELVES.forEach(shelf -> items.put(shelf, section(shelf.store(), export, name)));

    ObjectNode taken = Json.object();
    taken.set(
        PREFERENCES.name(),
        PREFERENCES.update(
            caller,
            all -> {
              ObjectNode fresh = Json.object();
              preferences.forEachEntry((key, value) -> {
                if (!value.equals(all.replace(key, value))) {
                  fresh.set(key, value);
                }
              });
              return fresh;
            }));
    items.forEach((shelf, offered) ->
        taken
            .putArray(shelf.store().name())
            .addAll(
                shelf.store().<List<ObjectNode>>update(caller, all -> merge(shelf, all, offered))));
    return Learned.Counts.of(taken);
  }

  private static List<ObjectNode> merge(
      Shelf shelf, List<ObjectNode> all, List<ObjectNode> offered) {
    var byIdentity = new HashMap<Object, ObjectNode>();
    all.forEach(item -> byIdentity.put(shelf.identity().apply(item), item));
    var taken = new ArrayList<ObjectNode>();
    for (ObjectNode item : offered) {
      ObjectNode old = byIdentity.putIfAbsent(shelf.identity().apply(item), item);
      if (old == null) {
        all.add(item);
        taken.add(item);
      } else if (item.path("last_accessed").asLong() > old.path("last_accessed").asLong()) {
        taken.add(old.setAll(item));
      }
    }
    return taken;
  }

  private static <T> T section(Store<T> store, ObjectNode export, String name) {
    JsonNode json =
        export.hasNonNull(store.name())
            ? export.path(store.name())
            : Json.tree(store.empty(), name);
    return store.decode(json, "\"%s\" in %s".formatted(store.name(), name));
  }

  /// Empties the stores, having first saved them as an export in `copy`, unless they are empty.
  /// What arrives meanwhile stays.
  static Learned.Counts clear(Invocation caller, Path copy) {
    ObjectNode all = export(caller);
    Learned.Counts counts = Learned.Counts.of(all);
    if (!counts.isNone()) {
      AtomicFile.create(copy, Json.bytes(all));
      PREFERENCES.update(
          caller,
          now ->
              now.remove(
                  all.path(PREFERENCES.name()).propertyStream().map(Map.Entry::getKey).toList()));
      for (Shelf shelf : SHELVES) {
        Set<JsonNode> saved =
            all.path(shelf.store().name()).valueStream().collect(Collectors.toSet());
        shelf.store().update(caller, now -> now.removeIf(saved::contains));
      }
    }
    return counts;
  }
}
