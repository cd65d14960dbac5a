package z3ed.labels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import z3ed.api.Bytes;
import z3ed.api.UserError;
import z3ed.api.store.AtomicFile;

class ForeignLabelsTest {
  @TempDir Path folder;

  private ForeignLabels read(String name, String text) {
    AtomicFile.create(folder.resolve(name), Bytes.utf8(text));
    return ForeignLabels.read(folder.resolve(name));
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void zscreamCountsLinesUnlessTheyCarryANumber(String lineEnd) {
    String text =
        """
        \uFEFF// My names
        [Sprites Names]
        00 Magpie
        //01 Gone
        0A Crab
        Its neighbour

        [Rooms Names]
        10 Pillars

        // A comment is not counted, but a line of spaces is.
        \s
        Cellar
        [Items Names]
        80 Pit
        [Chests Items]
        4B Skates
        [Tags Names]
        Calm
        [Music Names]
        Waltz
        """;
    ForeignLabels found = read("names.txt", text.replace("\n", lineEnd));
    assertThat(found.labels())
        .containsExactly(
            new Label("sprite", 0, "Magpie"),
            new Label("sprite", 10, "Crab"),
            new Label("sprite", 11, "Its neighbour"),
            new Label("room", 0, "10 Pillars"),
            new Label("room", 2, "Cellar"),
            new Label("pot_item", 0x80, "Pit"),
            new Label("item", 0x4B, "Skates"),
            new Label("room_tag", 0, "Calm"));
    assertThat(found.skips())
        .containsExactly(
            new ForeignLabels.Skip("z3ed has no labels for [Music Names]", "names.txt line 21"));
  }

  @Test
  void aLabelFileHasDecimalIdsExceptFromTheSpriteEditor() {
    ForeignLabels found =
        read(
            "hack.sfc.labels",
            """
            # Saved by an editor
            [room]
            10=Ten = X
            0x10=Sixteen
            $11 = Seventeen
            1F=No number
            12=
            13=42
            99999999999=Far
            [Sprite Names]
            10=10 Imp
            [blockset]
            0x3=Caves
            """);
    assertThat(found.labels())
        .containsExactly(
            new Label("room", 10, "Ten = X"),
            new Label("room", 16, "Sixteen"),
            new Label("room", 17, "Seventeen"),
            new Label("sprite", 16, "Imp"));
    assertThat(found.skips())
        .extracting(skip -> skip.place().replace("hack.sfc.labels line ", ""))
        .containsExactly("6", "7", "8", "9", "13");
  }

  @Test
  void aProjectBringsItsLabelFileAndWinsOverIt() {
    read("names/mine.txt", "[room]\n1=From the file\n2=Loses\n");
    ForeignLabels found =
        read(
            "a.yaze",
            "[project]\nname=A\n[files]\nlabels_filename = names\\mine.txt\n[music]\n3=A setting\n[labels_room]\n2=Wins\n");
    assertThat(found.labels())
        .containsExactly(new Label("room", 1, "From the file"), new Label("room", 2, "Wins"));
    assertThat(
            read("b.yaze", "{\"yaze_project\": {\"labels_filename\": \"names/mine.txt\"}}")
                .labels())
        .hasSize(2);
    assertThat(read("c.yaze", "[files]\nlabels_filename=gone.txt").skips())
        .extracting(ForeignLabels.Skip::reason)
        .containsExactly("the project's label file is missing");

    read("d.yazeproj/labels.txt", "[sprite]\n4=Lever\n");
    read("d.yazeproj/project.yaze", "[project]\nname=D\n");
    assertThat(ForeignLabels.read(folder.resolve("d.yazeproj")).labels())
        .containsExactly(new Label("sprite", 4, "Lever"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "just words", "{\"rooms\": {}}"})
  void anythingElseIsRefused(String text) {
    assertThatThrownBy(() -> read("other.txt", text))
        .isInstanceOf(UserError.class)
        .hasMessageContaining("is not a yaze project");
  }
}
