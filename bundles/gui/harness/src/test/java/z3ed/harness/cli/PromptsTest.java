package z3ed.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import z3ed.harness.script.Step;
import z3ed.workbench.api.Panel;

class PromptsTest {
  private static final List<Panel.Card> CARDS =
      List.of(card("Overworld", "Overworld Editor"), card("ProposalDrawer", "Agent Proposals"));

  private static Panel.Card card(String name, String title) {
    return new Panel.Card(name, title, Panel.Dock.CENTER, "View", 0, "");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          open OVERWORLD. | click button:Overworld; wait window_visible:Overworld Editor
          Open the proposals panel | click button:ProposalDrawer; wait window_visible:Agent Proposals
          Open Dungeon editor and verify it loads | click button:Dungeon; wait window_visible:Dungeon Editor; assert visible:Dungeon Editor
          Click Save button | click button:Save
          click undo, then press Ctrl+shift+z | click button:Undo; press ctrl shift Z
          Click 'Don't Save' | click button:Don't Save
          Click Overworld/Toolset/button:DrawTile | click Overworld/Toolset/button:DrawTile
          Type 'a, and b.sfc' in filename input | click input:Filename; type input:Filename text="a, and b.sfc" clear_first=true; assert text_contains:Filename:a, and b.sfc
          Open Overworld, click tile, verify properties panel | click button:Overworld; wait window_visible:Overworld Editor; click canvas:Overworld x=64 y=64; wait window_visible:Properties
          Click the tile at 100, 200 | click canvas:Overworld x=100 y=200
          Click on the third tree |
          Open the castle door |
          Verify it loads |
          Click Save and make it pretty |
          """)
  void aPromptIsUnderstoodWholeOrNotAtAll(String prompt, @Nullable String steps) {
    assertThat(
            Phrases.steps(prompt, CARDS, () -> false)
                .map(all -> all.stream().map(Step::text).collect(Collectors.joining("; "))))
        .isEqualTo(Optional.ofNullable(steps));
  }

  @Test
  void eachExampleIsUnderstood() {
    assertThat(Phrases.EXAMPLES)
        .allMatch(example -> Phrases.steps(example, CARDS, () -> true).isPresent());
  }

  @Test
  void aModelsReplyIsOnlyEverCheckedSteps() {
    List<Step> steps =
        ModelSteps.read(
            """
            Here it is: ```json
            [{"click": "button:Overworld"}, {"assert": "visible:A"}, {"click": "button:Save"},
             {"click": "button:Overworld", "widget_key": "button:Save"}, {"press": "ctrl S"}]```
            """);
    assertThat(steps)
        .map(new ModelSteps(CARDS)::onlyLooks)
        .containsExactly(true, true, false, false, false);
    Map.of(
            "[{\"action\": \"WriteBytes\"}]",
            "there is no action",
            "[{\"action\": \"screenshot\", \"region\": \"a.png\"}]",
            "may not name a file",
            "I cannot.",
            "no steps: I cannot.",
            "[" + "{},".repeat(50) + "{}]",
            "the limit is 50")
        .forEach((reply, message) ->
            assertThatThrownBy(() -> ModelSteps.read(reply)).hasMessageContaining(message));
  }
}
