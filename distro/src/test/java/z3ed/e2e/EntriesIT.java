package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import z3ed.api.Text;
import z3ed.testkit.Fixture;

class EntriesIT extends Desk {
  private static final String TYPED =
      """
      dungeon/sprites/15:
        sprites:
        - {id: Octorok, x: 09, y: $1F, drop: small key}
        - {id: 2, x: 1, y: 1, overlord: true}
      """;

  @Test
  void textAsPeopleTypeItImports() {
    write("typed.yaml", "\uFEFF" + TYPED.replace("\n", "\r\n"));
    assertThat(ok("entry import --from typed.yaml").out())
        .contains("nothing -> 0x08 (octorok), x 9, y 31, drop small key");
    assertThat(ok("entry show dungeon/sprites/0xF").out())
        .contains("- {id: 0x08, x: 9, y: 31, drop: small_key} # octorok\n");

    ok("entry export dungeon/sprites/15 --to room.json");
    // As PHP and others write JSON.
    write(
        "tabs.json",
        Text.read(folder.resolve("room.json")).replace("  ", "\t").replace("/", "\\/"));
    assertThat(ok("entry import --from tabs.json").out()).isEqualTo("No change.\n");

    write("emptied.yaml", "dungeon/sprites/15:\n  sprites:\n");
    assertThat(json("entry import --from emptied.yaml").get("changes")).hasSize(2);
  }

  @Test
  void eachFaultIsNamedByItsLineAndNothingIsWritten() {
    Map.of(
            TYPED.replace("drop:", "drops:"),
            "line 3: there is no field 'drops'",
            TYPED.replace("x: 1, ", ""),
            "line 4: the field 'x' is missing",
            TYPED.replace("Octorok", "Octopus"),
            "line 3: no sprite is called 'Octopus'",
            TYPED.replace("y: 1,", "y: 300,"),
            "line 4: a sprite's y must be from 0 to",
            TYPED.replace("true", "perhaps"),
            "line 4: 'perhaps' is not one of true, false",
            TYPED.replace("/15", "/999"),
            "line 1: there is no entry 'dungeon/sprites/999'",
            TYPED + TYPED.replace("/15", "/0x00F"),
            "line 5: dungeon/sprites/0x00F is given twice",
            TYPED + "z3ed: 2\n",
            "format version 1, not 2",
            TYPED + "  - {",
            "not valid YAML",
            "",
            "not a file of entries")
        .forEach((text, message) -> {
          write("bad.yaml", text);
          fails("entry import --from bad.yaml", 1, message);
        });
    write("bad.yaml", TYPED + "# a control character: \7");
    fails("entry import --from bad.yaml", 1, "line 5: not valid YAML", "U+0007");
    write("bad.yaml", TYPED + "message/5: {text: \"\\UFFFFFFFF\"}");
    fails("entry import --from bad.yaml", 1, "line 5: not valid YAML");
    write("bad.yaml", "a: " + "[".repeat(100) + "]".repeat(100));
    fails("entry import --from bad.yaml", 1, "64");
  }

  @Test
  void everythingExportsAndImportsUnchanged() {
    for (String file : List.of("all.yaml", "all.json")) {
      assertThat(ok("entry export --to " + file).err()).isEmpty();
      assertThat(ok("entry import --from " + file).out()).isEqualTo("No change.\n");
    }
    assertThat(bytes().sha256()).isEqualTo(Fixture.ROM.sha256());
  }
}
