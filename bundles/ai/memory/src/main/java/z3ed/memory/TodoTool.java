package z3ed.memory;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.ai.Tool;
import z3ed.api.command.Invocation;

/// The to-do list for a model. It can add a few short items and set a status, but neither reword
/// nor delete.
final class TodoTool {
  private static final int LONGEST = 200;
  private static final int MOST_OPEN = 20;
  private static final int MOST_IN_ALL = 200;
  private static final int MOST_LISTED = 30;

  static final Tool TOOL =
      Tool.of(
          "todo",
          "The user's to-do list, for work that is left for later.",
          List.of(
              new Tool.Parameter(
                  "action", "string", true, "What to do.", List.of("list", "add", "set_status")),
              new Tool.Parameter("description", "string", false, "add: one short line."),
              new Tool.Parameter("priority", "integer", false, "add: higher comes first."),
              new Tool.Parameter("depends_on", "array", false, "add: ids."),
              new Tool.Parameter("id", "string", false, "set_status: such as todo_3."),
              new Tool.Parameter(
                  "status",
                  "string",
                  false,
                  "set_status: the new one.",
                  Stream.of(Todo.Status.values()).map(Todo.Status::word).toList())));

  private TodoTool() {}

  static String call(Invocation caller, JsonNode arguments, boolean dryRun) {
    Function<Function<TodoList, Todo>, String> apply =
        change ->
            dryRun
                ? line(change.apply(TodoList.read(caller)))
                    + "\nThis is a dry run, so that is not kept."
                : line(TodoList.update(caller, change));
    return switch (arguments.path("action").asText()) {
      case "list" -> list(TodoList.read(caller));
      case "add" -> "Added " + apply.apply(list -> add(list, arguments));
      case "set_status" -> {
        String status = Todo.Status.parse(arguments.path("status").asText()).word();
        yield apply.apply(
            list -> list.change(arguments.path("id").asText(), item -> item.put("status", status)));
      }
      default -> throw UserError.usage("the action must be list, add or set_status");
    };
  }

  private static String list(TodoList list) {
    List<Todo> open = list.all().stream().filter(todo -> todo.status().isOpen()).toList();
    return Numbers.count(open.size(), "open to-do")
        + open.stream().limit(MOST_LISTED).map(todo -> "\n" + line(todo)).collect(joining());
  }

  static Todo add(TodoList list, JsonNode arguments) {
    String description = Text.oneLine(arguments.path("description").asText("")).strip();
    if (description.length() > LONGEST) {
      throw UserError.usage("a description has at most %d characters".formatted(LONGEST));
    }
    List<Todo> own = list.all().stream().filter(Todo::byAgent).toList();
    if (own.size() >= MOST_IN_ALL
        || own.stream().filter(todo -> todo.status().isOpen()).count() >= MOST_OPEN) {
      throw new UserError(
          "a model may have %d open to-dos and %d in all: finish some, or ask the user to delete some"
              .formatted(MOST_OPEN, MOST_IN_ALL));
    }
    int priority = Numbers.parse(arguments.path("priority").asText("0"));
    JsonNode needed = arguments.path("depends_on");
    List<String> ids =
        needed.isArray() ? Store.strings(needed) : TodoFields.words(List.of(needed.asText("")));
    return list.create(
        description,
        item ->
            TodoList.setStrings(
                item.put("priority", priority).put("by_agent", true), "dependencies", ids));
  }

  private static String line(Todo todo) {
    String needs =
        todo.dependencies().isEmpty() ? "" : ", needs " + String.join(" ", todo.dependencies());
    return Text.oneLine(
        "%s (%s, priority %d%s): %s"
            .formatted(
                todo.id(),
                todo.status().word(),
                todo.priority(),
                needs,
                Prose.clip(todo.description(), LONGEST)));
  }
}
