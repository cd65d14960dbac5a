package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import z3ed.api.Text;
import z3ed.api.Words;

class PlannerIT extends Desk {
  private static final String SOLDIERS =
      "sprite set --sprite 0x41,0x42,0x43,0x44,0x45,0x46,0x47,0x48,0x49,0x4A,0x4B --palette 0x03";

  private List<String> plan(String prompt) {
    return json("agent plan " + Words.quote(prompt))
        .get("commands")
        .valueStream()
        .map(JsonNode::asText)
        .toList();
  }

  @Test
  void aDefaultNameWorksUntilTheProjectGivesItToSomethingElse() {
    ok("label set --type sprite --id 8 --name Bob");
    assertThat(json("sprite show --sprite octorok").get("name").asText()).isEqualTo("Bob");
    assertThat(plan("Give octoroks 8 hit points"))
        .containsExactly("sprite set --sprite 0x08,0x0A --health 8");
    ok("label set --type sprite --id 9 --name Octorok");
    assertThat(json("sprite show --sprite octorok").get("id").asInt()).isEqualTo(9);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Export sheet 5", "Draw message 20"})
  void aPlanDoesNotClaimToHaveWrittenAFile(String prompt) {
    assertThat(ok("agent plan " + Words.quote(prompt)).out())
        .contains("Would write")
        .doesNotContain("Wrote");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "Place a bush at (3, 4) on map 5 | overworld set-tile --map 5 --x 3 --y 4 --tile 0x36",
        "please put a DARK bush at x=3, y=4 in the lost woods. | overworld set-tile --map 0x00 --x 3 --y 4 --tile 0x72A",
        "Place tile $2E on map hero’s house at 1 2 | overworld set-tile --map 0x2C --x 1 --y 2 --tile '$2E'",
        "Change tile at (10, 20) in Light World to grass | overworld set-tile --map 0 --x 10 --y 20 --tile 0x34",
        "Set the tile at 100,50 in the Dark World to tall grass | overworld set-tile --map 0x40 --x 100 --y 50 --tile 0x37E",
        "Change soldier armor to red | " + SOLDIERS,
        "Make soldiers red | " + SOLDIERS,
        "Make the blue soldier green | sprite set --sprite 0x41 --palette 0x05",
        "Give octoroks 8 hit points | sprite set --sprite 0x08,0x0A --health 8",
        "Give the octorok 8 hit points | sprite set --sprite 0x08 --health 8",
        "Make all blue soldiers red | sprite set --sprite 0x41,0x44,0x46 --palette 0x03",
        "Can you, in the dark world, place a bush at 3,4? | overworld set-tile --map 0x40 --x 3 --y 4 --tile 0x36",
        "Change bushes to grass on map 0 | overworld replace-tile --from 0x36 --to 0x34 --map 0",
        "Find all palettes using color #FF0000 and change to #00FF00 | palette replace-color --from \"#FF0000\" --to \"#00FF00\"",
        "Validate the ROM | rom validate",
        "Validate my ROM! | rom validate",
        "Show ROM info | rom info",
        "Export the first palette | palette export --group ow_main --id 0 --to ow_main-0.pal",
        "Export palette hud 1 to \"my hud and more.gpl\" | palette export --group hud --id 1 --to \"my hud and more.gpl\"",
        "Describe the overworld tile 10,10 | overworld get-tile --map 0 --x 10 --y 10",
        "z3ed overworld set-tile --map=1 --x 2 --y 3 --tile 'tall grass' | overworld set-tile --map=1 --x 2 --y 3 --tile \"tall grass\"",
        "`rom read --offset 0x10` | rom read --offset 0x10"
      })
  void understands(String prompt, String command) {
    assertThat(plan(prompt)).containsExactly(command);
  }

  @Test
  void joinsRequests() {
    assertThat(
            plan(
                "Make soldiers red and find all palettes using color red and change to blue, then place a bush at 1,2"
                    + " and then z3ed rom space; validate the ROM"))
        .containsExactly(
            SOLDIERS,
            "palette replace-color --from red --to blue",
            "overworld set-tile --map 0 --x 1 --y 2 --tile 0x36",
            "rom space",
            "rom validate");
  }

  @Test
  void saysSoWhenOneClauseNamesAMapAndAnotherDoesNot() {
    assertThat(ok("agent plan 'Describe map 5 then place a bush at 3,4'").out())
        .startsWith("'place a bush at 3,4' names no map, so it is on map 0.");
    assertThat(
            json("agent plan 'Place a bush at 3,4 and fill from 2,2 to 1,1 with bush'").get("said"))
        .isEmpty();
  }

  @Test
  void soldiersGetTheRedPaletteAndNothingElseChanges() {
    JsonNode run = json("agent run 'Make soldiers red'");
    assertThat(run.get("changes"))
        .isNotEmpty()
        .allMatch(c ->
            c.get("at").asText().equals("palette")
                && c.get("after").asInt() == 3
                && c.get("entry").asText().matches("sprite/0x4[1-9AB]"));
  }

  @Test
  void theCommandsThatItSuggestsTeachItTheWord() {
    fails(
        "agent run 'Place tree at 10,10'",
        1,
        "does not know the word 'tree'",
        "overworld save-stamp tree",
        "label set --type tile16 --id N --name tree");
    ok("label set --type tile16 --id 0x2E --name tree");
    assertThat(plan("Place a tree at 1,1"))
        .containsExactly("overworld set-tile --map 0 --x 1 --y 1 --tile 0x2E");
    ok("overworld save-stamp Tree --map 0 --x 0 --y 0 --width 2 --height 2");
    assertThat(plan("Place a tree at 1,1"))
        .containsExactly("overworld place-stamp tree --map 0 --x 1 --y 1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "Make the game more fun to play | for example:",
        "Don't place a bush at 1,1 | for example:",
        "Place a bush at 1,1 unless it is raining | for example:",
        "Place a bush at 1.5,2 | for example:",
        "Place a bush | for example: Place",
        "Place a bush at 1,1 and dance | understand 'dance'",
        "and then | for example:",
        "Place deep water at 1,1 | more than one tile16",
        "Place a rock at 1,1 | 0x20F (small light rock)",
        "Place a bsh at 1,1 | did you mean 0x36 (bush)?",
        "What is in room 2C | write 0x2C",
        "What is in room 012 | write 12 or 0x012",
        "Make the bushes red | 'bushes' is a tile16, not a sprite",
        "Make dragons red | label set --type sprite",
        "Make soldiers purple | say red, blue, green",
        "z3ed history undo | only a person",
        "z3ed rom info --rom other.sfc | belongs on the outer command",
        "z3ed rom diff --rom1 hack.sfc | the sandbox has no file"
      })
  void neverGuesses(String prompt, String message) {
    fails("agent run " + Words.quote(prompt), 1, message);
    assertThat(data).doesNotExist();
  }

  @Test
  void everyExampleInAPhrasebookWorksOnTheDemo() {
    ok("demo d");
    env.put("Z3ED_ROM", "d/demo.sfc");
    List<String> examples =
        Tree.files(ROOT.resolve("bundles")).stream()
            .filter(file -> file.endsWith("phrases.txt") && file.toString().contains("/src/"))
            .flatMap(file -> Text.read(file).lines())
            .filter(line -> line.startsWith("example: "))
            .toList();
    assertThat(examples).hasSizeGreaterThan(10);
    for (String example : examples) {
      JsonNode run = json("agent run " + Words.quote(example.substring("example: ".length())));
      assertThat(run.has("proposal_id") || !run.get("results").isEmpty()).as(example).isTrue();
    }
  }

  @Test
  void aPlanNeedsNoRom() {
    env.remove("Z3ED_ROM");
    assertThat(plan("Validate ROM")).containsExactly("rom validate");
    fails("agent run 'Validate ROM'", 2, "no ROM was given");
  }
}
