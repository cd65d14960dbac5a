package z3ed.memory;

import java.util.List;
import z3ed.api.command.Report;
import z3ed.api.command.Table;

/// Several to-dos.
public record Todos(List<Todo> todos) implements Report {
  @Override
  public String text() {
    var table = new Table("Id", "Status", "Priority", "Category", "Depends on", "Description");
    todos.forEach(todo ->
        table.row(
            todo.id(),
            todo.status().word(),
            todo.priority(),
            todo.category(),
            String.join(",", todo.dependencies()),
            todo.description()));
    return todos.isEmpty() ? "There are no such to-dos." : table.toString();
  }
}
