package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.testkit.Fixture;

/// A disk that is full or read-only, and files that other programs hold open.
class DiskFaultsIT extends Desk {
  private static final String EDIT = Member.setColor(1, "#F80000");

  private final Disk disk = new Disk();
  private final AtomicInteger tries = new AtomicInteger();

  @BeforeEach
  void mount() {
    folder = disk.wrap(folder);
  }

  private void refuse(Predicate<Path> held, Disk.Use refused) {
    disk.fault =
        (use, file) -> {
          if (use == refused && held.test(file)) {
            throw new AccessDeniedException(file.toString());
          }
        };
  }

  @Test
  void aRomThatIsHeldOpenIsTriedAgainAndThenExplained() {
    refuse(rom::equals, Disk.Use.REPLACE);
    fails(EDIT, 1, "cannot replace", "such as an emulator, may have it open");
    assertThat(history()).containsExactly("start");
    assertThat(folder.toFile().list()).containsExactly("hack.sfc");

    refuse(file -> file.equals(rom) && tries.incrementAndGet() == 1, Disk.Use.REPLACE);
    ok(EDIT);
    assertThat(tries).hasValue(2);
    assertThat(history()).containsExactly("start", "edit");
    ok("history undo");
    assertThat(bytes()).isEqualTo(Fixture.ROM);
  }

  @Test
  void whatItsHolderSavesMeanwhileIsNotLost() {
    Bytes theirs = Fixture.patched(Fixture.ROM, 0x100, Bytes.of(1, 2, 3));
    disk.fault =
        (use, file) -> {
          if (use == Disk.Use.REPLACE && file.equals(rom) && tries.incrementAndGet() == 1) {
            Files.write(rom, theirs.toArray());
            throw new AccessDeniedException(file.toString());
          }
        };
    assertThat(run(EDIT).err()).contains("another program wrote");
    assertThat(bytes()).isEqualTo(theirs);
    assertThat(history()).containsExactly("start", "external");
  }

  @Test
  void aLockFileThatIsBeingRemovedIsWaitedFor() {
    // Once before it is locked, and once after.
    refuse(
        file -> file.toString().endsWith(".lock") && Set.of(1, 3).contains(tries.incrementAndGet()),
        Disk.Use.WRITE);
    ok(EDIT);
    assertThat(tries).hasValue(5);
  }

  @Test
  void aReadOnlyDataFolderStopsEditsButNotCopies() {
    disk.fault =
        (_, file) -> {
          if (file.startsWith(data)) {
            throw new FileSystemException(file.toString(), null, "Read-only file system");
          }
        };
    for (String line :
        List.of(
            EDIT,
            EDIT + " --sandbox",
            "config set ai.timeout 5",
            "agent todo create x",
            "policy record --suite a --passed 1 --total 1")) {
      fails(line, 1, data.toString(), "Read-only file system");
    }
    ok(EDIT + " --output copy.sfc");
  }

  @Test
  void aDiskThatFillsAtAnyWriteLosesNothingAndIsLeftTidy() {
    for (String line :
        List.of(
            EDIT,
            Member.setColor(2, "#F80000") + " --sandbox",
            "history undo",
            "config set ai.timeout 5",
            "rom export --to text --base hack.sfc")) {
      int room = 0;
      while (!fits(line, room)) {
        room++;
      }
      assertThat(room).as(line).isPositive();
    }
    assertThat(history()).containsExactly("start", "edit", "undo");
    assertThat(bytes()).isEqualTo(Fixture.ROM);
    assertThat(data.resolve("sandboxes").toFile().list()).hasSize(1);
    assertThat(data.resolve("proposals").toFile().list((_, name) -> name.startsWith("proposal")))
        .hasSize(1);
  }

  /// Runs `line` on a disk that takes only `room` more writes.
  private boolean fits(String line, int room) {
    Bytes before = bytes();
    tries.set(0);
    disk.fault =
        (_, file) -> {
          if (tries.incrementAndGet() > room) {
            throw new FileSystemException(file.toString(), null, "No space left on device");
          }
        };
    Result result = run(line);
    disk.fault = (_, _) -> {};
    if (result.exit() != 0) {
      assertThat(result.err()).as(line).startsWith("error: cannot").contains("No space left");
      assertThat(bytes().equals(before)).as("the ROM is as it was").isTrue();
    }
    assertThat(Tree.files(home))
        .noneMatch(file -> file.toString().matches(".*/\\.z3ed-.*(?<!\\.lock)"));
    return result.exit() == 0;
  }
}
