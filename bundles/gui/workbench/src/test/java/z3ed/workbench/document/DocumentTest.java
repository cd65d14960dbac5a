package z3ed.workbench.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.rom.Rom;
import z3ed.api.store.AtomicFile;
import z3ed.api.workspace.Draft;
import z3ed.api.workspace.RomFile;
import z3ed.api.workspace.Workspace;
import z3ed.sprite.SpriteStats;
import z3ed.testkit.Fixture;
import z3ed.testkit.TestRom;

class DocumentTest {
  private static final int OURS = 4;
  private static final int SPRITES = 8;

  @TempDir Path folder;
  private final TestRom call = new TestRom();
  private final Workspace workspace = call.service(Workspace.class);
  private Path file;
  private Document document;

  @BeforeEach
  void open() {
    file = folder.resolve("hack.sfc");
    AtomicFile.write(file, Fixture.ROM);
    document = new Document(file, RomFile.read(file));
  }

  private RomBytes withHealth(RomBytes rom, int sprite, int health) {
    Draft draft = workspace.draft(rom, call, true);
    SpriteStats old = draft.get(SpriteStats.key(sprite));
    draft.put(
        SpriteStats.key(sprite),
        new SpriteStats(health, old.damage(), old.palette(), old.damageFlags(), old.lookFlags()));
    return draft.finish();
  }

  private boolean edit(int sprite, int health) {
    return document.edit("health", withHealth(document.state().working(), sprite, health));
  }

  private void writeFromOutside(int sprite, int health) {
    AtomicFile.write(file, withHealth(RomFile.read(file).bytes(), sprite, health));
  }

  private List<Integer> healths(RomBytes rom, int from, int to) {
    Rom opened = workspace.open(rom, call);
    return IntStream.range(from, to)
        .mapToObj(id -> opened.get(SpriteStats.key(id)).health())
        .toList();
  }

  private int health(int sprite) {
    return healths(document.state().working(), sprite, sprite + 1).getFirst();
  }

  @Test
  void theDescriptionCountsEditsThatAreAlike() {
    edit(0, 101);
    assertThat(document.unsaved().description()).isEqualTo("workbench: health");
    edit(1, 102);
    edit(2, 103);
    assertThat(document.unsaved().description()).isEqualTo("workbench: health (3 times)");
  }

  @Test
  void undoAndRedoTouchOnlyOurEditsWhateverIsWrittenMeanwhile() {
    var random = new Random(7);
    var states = new ArrayList<>(List.of(healths(Fixture.ROM, 0, OURS)));
    int at = 0;
    for (int round = 0; round < 150; round++) {
      switch (random.nextInt(4)) {
        case 0 -> {
          if (edit(random.nextInt(OURS), random.nextInt(256))) {
            states.subList(++at, states.size()).clear();
            states.add(healths(document.state().working(), 0, OURS));
          }
        }
        case 1 -> {
          assertThat(document.undo(call).isPresent()).isEqualTo(at > 0);
          at = Math.max(0, at - 1);
        }
        case 2 -> {
          assertThat(document.redo(call).isPresent()).isEqualTo(at < states.size() - 1);
          at = Math.min(states.size() - 1, at + 1);
        }
        default -> {
          writeFromOutside(random.nextInt(OURS, SPRITES), random.nextInt(256));
          document.follow(call);
        }
      }
      RomBytes working = document.state().working();
      assertThat(healths(working, 0, OURS)).isEqualTo(states.get(at));
      assertThat(healths(working, OURS, SPRITES))
          .isEqualTo(healths(RomFile.read(file).bytes(), OURS, SPRITES));
      assertThat(document.state().dirty()).isEqualTo(!states.get(at).equals(states.getFirst()));
    }
  }

  @Test
  void aClashKeepsTheEditsUntilTheyAreUndone() {
    edit(0, 101);
    writeFromOutside(0, 102);
    document.glance(call);
    assertThat(document.glance(call)).isTrue();
    assertThat(document.glance(call)).isFalse();
    assertThat(health(0)).isEqualTo(101);
    assertThat(document.state().trouble().kind()).isEqualTo(UserError.Kind.CONFLICT);

    document.undo(call);
    assertThat(health(0)).isEqualTo(102);
    assertThat(document.state().trouble()).isNull();
    assertThat(document.state().dirty()).isFalse();
  }

  @Test
  void anUndoThatLeavesAnothersWriteSaysSo() {
    edit(0, 101);
    AtomicFile.write(file, document.state().working());
    document.follow(call);
    writeFromOutside(0, 102);
    document.follow(call);
    assertThat(document.undo(call))
        .contains("health, except where another program has written since");
    assertThat(health(0)).isEqualTo(102);
  }

  @Test
  void aFileThatIsHalfWrittenOrGoneCostsNoEdit() throws IOException {
    edit(0, 101);
    RomBytes edited = document.state().working();
    AtomicFile.write(file, Fixture.ROM.slice(0, RomBytes.MIB / 2));
    document.glance(call);
    Files.delete(file);
    assertThat(document.glance(call)).isTrue();
    assertThat(document.state().trouble()).hasMessageContaining("no such file");
    assertThat(document.state().working()).isEqualTo(edited);

    AtomicFile.write(file, withHealth(Fixture.ROM, 1, 55));
    document.glance(call);
    document.glance(call);
    assertThat(healths(document.state().working(), 0, 2)).containsExactly(101, 55);
    assertThat(document.state().trouble()).isNull();
  }
}
