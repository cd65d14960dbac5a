package z3ed.memory;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;

/// `z3ed agent todo`.
public final class TodoCommands {
  private static final String ID = "Such as todo_3, or only 3.";

  private TodoCommands() {}

  /// Those that were taken off the list.
  public record Removed(List<Todo> removed) implements Report {
    @Override
    public String text() {
      return removed.isEmpty()
          ? "None is completed."
          : removed.stream()
              .map(todo -> Text.oneLine("Removed %s: %s".formatted(todo.id(), todo.description())))
              .collect(joining("\n"));
    }
  }

  /// The one to do now, if there is one.
  public record Choice(@Nullable Todo next) implements Report {
    @Override
    public String text() {
      return next == null ? "No to-do is ready to start." : next.text();
    }
  }

  @Verb("agent todo create")
  @Command(description = "Add a to-do.")
  public static final class Create implements Action<Todo> {
    @Parameters(arity = "1..*", paramLabel = "DESCRIPTION", description = "What is to be done.")
    List<String> words = List.of();

    @Mixin TodoFields fields = new TodoFields();

    @Override
    public Todo run(Invocation caller) {
      return TodoList.update(caller, list -> list.create(String.join(" ", words), fields::applyTo));
    }
  }

  @Verb("agent todo list")
  @Command(description = "List the to-dos, by priority.")
  public static final class ListAll implements Action<Todos> {
    @Option(
        names = "--status",
        paramLabel = "STATUS",
        description = "Only " + Todo.Status.WORDS + ".")
    @Nullable String status;

    @Option(names = "--category", paramLabel = "NAME", description = "Only this category.")
    @Nullable String category;

    @Override
    public Todos run(Invocation caller) {
      Todo.Status wanted = status == null ? null : Todo.Status.parse(status);
      return new Todos(
          TodoList.read(caller).all().stream()
              .filter(todo -> wanted == null || todo.status() == wanted)
              .filter(todo -> category == null || todo.category().equalsIgnoreCase(category))
              .toList());
    }
  }

  @Verb("agent todo update")
  @Command(description = "Change a to-do's status, or anything else of it.")
  public static final class Update implements Action<Todo> {
    @Parameters(paramLabel = "ID", description = ID)
    String id = "";

    @Option(names = "--description", paramLabel = "TEXT", description = "What is to be done.")
    @Nullable String description;

    @Mixin TodoFields fields = new TodoFields();

    @Override
    public Todo run(Invocation caller) {
      if (description == null && fields.isEmpty()) {
        throw UserError.usage("say what to change, such as --status completed");
      }
      return TodoList.update(
          caller,
          list ->
              list.change(
                  id,
                  item -> {
                    if (description != null) {
                      item.put("description", Prose.required("the description", description));
                    }
                    fields.applyTo(item);
                  }));
    }
  }

  @Verb("agent todo show")
  @Command(description = "Show all of one to-do.")
  public static final class Show implements Action<Todo> {
    @Parameters(paramLabel = "ID", description = ID)
    String id = "";

    @Override
    public Todo run(Invocation caller) {
      return TodoList.read(caller).get(id);
    }
  }

  @Verb("agent todo delete")
  @Command(description = "Remove a to-do. Those that depended on it no longer do.")
  public static final class Delete implements Action<Removed> {
    @Parameters(paramLabel = "ID", description = ID)
    String id = "";

    @Override
    public Removed run(Invocation caller) {
      return new Removed(TodoList.update(caller, list -> list.remove(list.get(id)::equals)));
    }
  }

  @Verb("agent todo clear-completed")
  @Command(description = "Remove the completed to-dos.")
  public static final class ClearCompleted implements Action<Removed> {
    @Override
    public Removed run(Invocation caller) {
      return new Removed(
          TodoList.update(
              caller, list -> list.remove(todo -> todo.status() == Todo.Status.COMPLETED)));
    }
  }

  @Verb("agent todo next")
  @Command(description = "Show the to-do of the highest priority that can be started now.")
  public static final class Next implements Action<Choice> {
    @Override
    public Choice run(Invocation caller) {
      List<Todo> all = TodoList.read(caller).all();
      Optional<Todo> next = TodoPlan.next(all);
      // Scheduling also names a cycle, if that is why there is none.
      if (next.isEmpty() && !TodoPlan.of(all).stuck().isEmpty()) {
        caller.warn("some need one that is cancelled: see `z3ed agent todo plan`");
      }
      return new Choice(next.orElse(null));
    }
  }

  @Verb("agent todo plan")
  @Command(description = "Order the open to-dos by their dependencies, and then by priority.")
  public static final class Plan implements Action<TodoPlan> {
    @Override
    public TodoPlan run(Invocation caller) {
      return TodoPlan.of(TodoList.read(caller).all());
    }
  }
}
