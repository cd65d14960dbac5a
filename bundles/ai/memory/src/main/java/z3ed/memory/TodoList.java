package z3ed.memory;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigInteger;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import z3ed.api.Times;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.store.Json;

/// `todos.json`, and the changes that keep its dependencies sound.
final class TodoList {
  private static final String PREFIX = "todo_";
  private static final String DEFAULTS =
      """
      {"id": "", "description": "", "status": "pending", "category": "", "priority": 0,
       "dependencies": [], "tools_needed": [], "created_at": "", "updated_at": "", "notes": ""}\
      """;
  private static final Store<List<ObjectNode>> STORE = Store.ofItems("todos", DEFAULTS);

  private final List<ObjectNode> items;
  private final Map<String, ObjectNode> byId = new HashMap<>();
  private BigInteger highest;

  /// An item with no id, or with another's, gets one.
  TodoList(List<ObjectNode> items) {
    this.items = items;
    // yaze leaves dependencies on what it deletes. A new item must not inherit them.
    highest =
        items.stream()
            .map(Todo::of)
            .flatMap(todo -> Stream.concat(Stream.of(todo.id()), todo.dependencies().stream()))
            .filter(id -> id.matches(PREFIX + "\\d{1,20}"))
            .map(id -> new BigInteger(id.substring(PREFIX.length())))
            .reduce(BigInteger.ZERO, BigInteger::max);
    items.forEach(this::enrol);
  }

  private void enrol(ObjectNode item) {
    String id = item.path("id").asText();
    if (id.isEmpty() || byId.containsKey(id)) {
      highest = highest.add(BigInteger.ONE);
      id = PREFIX + highest;
    }
    byId.put(id, item.put("id", id));
  }

  static TodoList read(Invocation caller) {
    return new TodoList(STORE.read(caller));
  }

  static <R> R update(Invocation caller, Function<TodoList, R> change) {
    return STORE.update(caller, items -> change.apply(new TodoList(items)));
  }

  /// By priority, and then as they were made.
  List<Todo> all() {
    return items.stream()
        .map(Todo::of)
        .sorted(Comparator.comparingInt(Todo::priority).reversed())
        .toList();
  }

  /// `3` stands for `todo_3`.
  Todo get(String id) {
    return Todo.of(item(id));
  }

  private ObjectNode item(String id) {
    ObjectNode item = byId.getOrDefault(id.strip(), byId.get(PREFIX + id.strip()));
    if (item == null) {
      throw new UserError("there is no to-do '%s'".formatted(id))
          .hint("`z3ed agent todo list` lists them");
    }
    return item;
  }

  Todo create(String description, Consumer<ObjectNode> edit) {
    ObjectNode item =
        Json.parse(DEFAULTS, "a to-do")
            .put("description", Prose.required("the description", description));
    enrol(item);
    items.add(item);
    String id = item.path("id").asText();
    change(id, edit);
    return Todo.of(item.set("created_at", item.get("updated_at")));
  }

  /// Throws [UserError] if `edit` adds a dependency that does not exist, or that closes a cycle.
  Todo change(String id, Consumer<ObjectNode> edit) {
    ObjectNode item = item(id);
    Todo before = Todo.of(item);
    edit.accept(item);
    List<String> needed = Todo.of(item).dependencies();
    if (!needed.equals(before.dependencies())) {
      setStrings(
          item, "dependencies", needed.stream().map(other -> get(other).id()).distinct().toList());
      requireNoCycleThrough(before.id());
    }
    return Todo.of(item.put("updated_at", Times.local(Instant.now())));
  }

  private void requireNoCycleThrough(String start) {
    var reachedFrom = new HashMap<String, String>();
    var queue = new ArrayDeque<>(List.of(start));
    while (!queue.isEmpty() && !reachedFrom.containsKey(start)) {
      String id = queue.remove();
      for (String needed : get(id).dependencies()) {
        if (byId.containsKey(needed) && reachedFrom.putIfAbsent(needed, id) == null) {
          queue.add(needed);
        }
      }
    }
    if (reachedFrom.containsKey(start)) {
      var cycle = new ArrayList<>(List.of(start));
      do {
        cycle.add(requireNonNull(reachedFrom.get(cycle.getLast())));
      } while (!cycle.getLast().equals(start));
      throw new UserError("that would make a cycle: " + String.join(" needs ", cycle.reversed()));
    }
  }

  /// Takes them out of the others' dependencies too, since their ids may be used again.
  List<Todo> remove(Predicate<Todo> which) {
    List<Todo> removed = all().stream().filter(which).toList();
    Set<String> ids = removed.stream().map(Todo::id).collect(Collectors.toSet());
    items.removeIf(item -> ids.contains(item.path("id").asText()));
    byId.keySet().removeAll(ids);
    items.forEach(item ->
        setStrings(
            item,
            "dependencies",
            Todo.of(item).dependencies().stream().filter(id -> !ids.contains(id)).toList()));
    return removed;
  }

  static void setStrings(ObjectNode item, String key, List<String> values) {
    values.forEach(item.putArray(key)::add);
  }
}
