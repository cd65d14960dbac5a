package z3ed.memory;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import z3ed.api.UserError;
import z3ed.api.Words;
import z3ed.api.command.Report;

/// The open to-dos in an order that they can be done in: of those whose dependencies are done,
/// always the one of the highest priority.
///
/// @param stuck those that need a cancelled one, directly or not
public record TodoPlan(List<Todo> steps, List<Todo> stuck) implements Report {
  /// `todos` are by priority. Throws [UserError], naming it, if the open ones hold a cycle.
  static TodoPlan of(List<Todo> todos) {
    List<Todo> open = todos.stream().filter(todo -> todo.status().isOpen()).toList();
    var waits = new LinkedHashMap<String, Set<String>>();
    open.forEach(todo -> waits.put(todo.id(), new LinkedHashSet<>(todo.dependencies())));
    var dependents = new HashMap<String, List<Integer>>();
    var ready = new PriorityQueue<Integer>();
    for (int rank = 0; rank < open.size(); rank++) {
      Set<String> needed = requireNonNull(waits.get(open.get(rank).id()));
      needed.retainAll(waits.keySet());
      for (String id : needed) {
        dependents.computeIfAbsent(id, _ -> new ArrayList<>()).add(rank);
      }
      if (needed.isEmpty()) {
        ready.add(rank);
      }
    }
    Set<String> dead = ids(todos, todo -> todo.status() == Todo.Status.CANCELLED);
    var steps = new ArrayList<Todo>();
    var stuck = new ArrayList<Todo>();
    while (!ready.isEmpty()) {
      Todo todo = open.get(ready.remove());
      if (todo.dependencies().stream().anyMatch(dead::contains)) {
        dead.add(todo.id());
        stuck.add(todo);
      } else {
        steps.add(todo);
      }
      waits.remove(todo.id());
      for (int rank : dependents.getOrDefault(todo.id(), List.of())) {
        Set<String> needed = requireNonNull(waits.get(open.get(rank).id()));
        if (needed.remove(todo.id()) && needed.isEmpty()) {
          ready.add(rank);
        }
      }
    }
    if (!waits.isEmpty()) {
      throw cycle(waits);
    }
    return new TodoPlan(steps, stuck);
  }

  /// Each that is left waits for another, so a walk from any of them comes round.
  private static UserError cycle(Map<String, Set<String>> waits) {
    var walk = new LinkedHashSet<String>();
    String at = waits.keySet().iterator().next();
    while (walk.add(at)) {
      at = requireNonNull(waits.get(at)).iterator().next();
    }
    String start = at;
    String cycle = walk.stream().dropWhile(id -> !id.equals(start)).collect(joining(" needs "));
    return new UserError("the to-dos hold a cycle: %s needs %s".formatted(cycle, start))
        .hint(
            "to break it: z3ed agent todo update %s --depends-on \"\""
                .formatted(Words.quote(start)));
  }

  /// The first of `todos` that is pending or blocked, and needs nothing that is still to be
  /// completed.
  static Optional<Todo> next(List<Todo> todos) {
    Set<String> unfinished = ids(todos, todo -> todo.status() != Todo.Status.COMPLETED);
    return todos.stream()
        .filter(
            todo -> todo.status() == Todo.Status.PENDING || todo.status() == Todo.Status.BLOCKED)
        .filter(todo -> todo.dependencies().stream().noneMatch(unfinished::contains))
        .findFirst();
  }

  private static Set<String> ids(List<Todo> todos, Predicate<Todo> which) {
    return todos.stream()
        .filter(which)
        .map(Todo::id)
        .collect(Collectors.toCollection(HashSet::new));
  }

  @Override
  public String text() {
    return (steps.isEmpty() ? "There is nothing to do." : new Todos(steps).text())
        + (stuck.isEmpty()
            ? ""
            : "\n\nThese need one that is cancelled:\n" + new Todos(stuck).text());
  }
}
