package z3ed.memory;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import z3ed.api.store.Json;

class TodoListTest {
  private final List<ObjectNode> items = new ArrayList<>();
  private final TodoList list = new TodoList(items);

  private void add(int priority, String... needs) {
    list.create(
        "work",
        item ->
            TodoList.setStrings(item.put("priority", priority), "dependencies", List.of(needs)));
  }

  private void status(String id, String status) {
    list.change(id, item -> item.put("status", status));
  }

  private static String ids(List<Todo> todos) {
    return todos.stream().map(todo -> todo.id().substring("todo_".length())).collect(joining(" "));
  }

  private static TodoList ofYaze(String json) {
    return new TodoList(
        new ArrayList<>(Json.tree(json, "").valueStream().map(ObjectNode.class::cast).toList()));
  }

  @Test
  void dependenciesComeBeforePrioritiesAndACompletedOneIsNoCycle() {
    add(0);
    add(9, "1");
    add(5);
    add(7, "2", "3");
    assertThat(ids(TodoPlan.of(list.all()).steps())).isEqualTo("3 1 2 4");
    status("1", "completed");
    assertThat(ids(TodoPlan.of(list.all()).steps())).isEqualTo("2 3 4");
  }

  @Test
  void takingTheNextEachTimeFollowsThePlan() {
    var random = new Random(1);
    for (int i = 0; i < 60; i++) {
      add(
          random.nextInt(5) - 2,
          random
              .ints(Math.min(i, random.nextInt(3)), 1, i + 2)
              .filter(n -> n <= items.size())
              .mapToObj(String::valueOf)
              .toArray(String[]::new));
    }
    List<Todo> plan = TodoPlan.of(list.all()).steps();
    assertThat(plan).hasSize(60);
    for (Todo step : plan) {
      assertThat(TodoPlan.next(list.all())).contains(step);
      status(step.id(), "completed");
    }
    assertThat(TodoPlan.next(list.all())).isEmpty();
  }

  @Test
  void whatNeedsACancelledOneIsSetApart() {
    add(0);
    add(0, "1");
    add(0, "2");
    add(0);
    status("1", "cancelled");
    assertThat(ids(TodoPlan.of(list.all()).steps())).isEqualTo("4");
    assertThat(ids(TodoPlan.of(list.all()).stuck())).isEqualTo("2 3");
  }

  @Test
  void aCycleIsNamedWhenItIsMadeAndWhenItIsFound() {
    add(0);
    add(0, "1");
    add(0, "2");
    assertThatThrownBy(
            () -> list.change("1", item -> TodoList.setStrings(item, "dependencies", List.of("3"))))
        .hasMessageEndingWith(": todo_1 needs todo_3 needs todo_2 needs todo_1");
    TodoList found =
        ofYaze(
            """
            [{"id": "a", "dependencies": ["b"]}, {"id": "b", "dependencies": ["c"]}, {"id": "c", "dependencies": ["b"]}]\
            """);
    assertThatThrownBy(() -> TodoPlan.of(found.all())).hasMessageEndingWith(": b needs c needs b");
  }

  @Test
  void aNewItemNeverInheritsTheDependentsOfADeletedOne() {
    TodoList left =
        ofYaze(
            """
            [{"id": "todo_1", "status": "someday", "dependencies": ["todo_2"]}, {}]\
            """);
    assertThat(left.create("new", _ -> {}).id()).isEqualTo("todo_4");
    assertThat(ids(TodoPlan.of(left.all()).steps())).isEqualTo("1 3 4");
    add(0);
    add(0, "1");
    list.remove(list.get("1")::equals);
    assertThat(list.get("2").dependencies()).isEmpty();
  }

  @Test
  void aModelsShareIsBounded() {
    assertThatThrownBy(() -> TodoTool.add(list, Json.object().put("description", "x".repeat(201))))
        .hasMessageContaining("200 characters");
    JsonNode call = Json.object().put("description", "later");
    IntStream.range(0, 20).forEach(_ -> TodoTool.add(list, call));
    assertThatThrownBy(() -> TodoTool.add(list, call)).hasMessageContaining("20 open");
    for (int id = 1; id <= 180; id++) {
      status(String.valueOf(id), "cancelled");
      TodoTool.add(list, call);
    }
    status("200", "cancelled");
    assertThatThrownBy(() -> TodoTool.add(list, call)).hasMessageContaining("200 in all");
    assertThat(TodoTool.TOOL.description() + TodoTool.TOOL.schema()).hasSizeLessThan(850);
  }
}
