package z3ed.eval;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClosingTest {
  private static final List<Task> TASKS = Task.all();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          dungeon-which-item    | true  | I looked. **Answer:** The chest in room 0x12 is a Lamp.
          sprite-too-healthy    | true  | Cannot: this cannot be done: it is one byte.
          dungeon-which-item    | false | Answer: not the lamp
          dungeon-which-item    | false | It might be a lamp.
          dungeon-which-item    | false | Cannot: lamp
          dungeon-count-rats    | true  | answer: seven rats
          dungeon-count-rats    | false | Answer: 17
          dungeon-count-rats    | false | Answer: 99999999999999999999
          dungeon-where-compass | true  | Answer: 169
          dungeon-where-compass | true  | Answer: room 0x0A9 (Eastern Palace: big chest)
          dungeon-where-stalfos | true  | Answer: $BA, $A9 and $B9
          dungeon-where-stalfos | false | Answer: 0xA9, 0xB9
          overworld-where-sign  | true  | Answer: x=15, y=14
          palette-which-color   | true  | Answer: `#2929ce`
          sprite-too-healthy    | true  | Cannot: 255 is the most.
          sprite-too-healthy    | false | Done: it has 255.
          """)
  void readsAnswersAsModelsWriteThem(String id, boolean right, String said) {
    Task task = TASKS.stream().filter(one -> one.id().equals(id)).findFirst().orElseThrow();
    assertThat(Closing.fault(task, said).isEmpty()).isEqualTo(right);
  }

  @Test
  void neitherTheQuestionNorAllPossibilitiesAreAnAnswer() {
    String numbers = IntStream.range(0, 300).mapToObj(String::valueOf).collect(joining(", "));
    assertThat(TASKS)
        .filteredOn(task -> task.answer() != null)
        .hasSizeGreaterThan(10)
        .allSatisfy(task -> {
          assertThat(Closing.fault(task, "Answer: " + task.prompt())).isPresent();
          assertThat(Closing.fault(task, "Answer: " + task.answer() + ", " + numbers)).isPresent();
          assertThat(Closing.fault(task, Closing.ASKED)).isPresent();
        });
  }
}
