package z3ed.demo;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import z3ed.api.Bytes;
import z3ed.api.UserError;
import z3ed.api.Words;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Folders;
import z3ed.api.store.Json;
import z3ed.api.workspace.RomFile;

/// Every codec reads a copy of the user's ROM and writes to it, and the result is carried by each
/// route that a hack takes. It is how an owner of the game learns what the project's tests cannot.
@Verb("rom self-test")
@Command(
    description =
        "Check z3ed against your clean ROM: read, edit, patch and undo a temporary copy of it.")
public final class SelfTest implements Action<SelfTest.Checks> {
  /// One for each codec. The item, the chest and the header outgrow the clean game's tables.
  private static final List<String> EDITS =
      List.of(
          "overworld fill --map 0x2C --x 2 --y 2 --width 5 --height 3 --tile 0x36",
          "overworld add-item --map 0x2C --x 3 --y 3 --item 0x0B",
          "overworld add-sprite --map 0x2C --x 4 --y 4 --sprite 0x08",
          "dungeon add-object --room 5 --object chest",
          "dungeon set-room --room 5 --palette 1",
          "sprite set --sprite 0x08 --health 13",
          "message set --id 0x20 --text 'Only a test.'",
          "palette recolor --group armors --id 0 --to purple",
          "graphics import --sheet 0x01 --from {sheet.png} --palette gray");

  private static final Pattern FILE = Pattern.compile("\\{(.+)}");

  public record Checks(List<String> passed) implements Report {
    @Override
    public String text() {
      return passed.stream().map(check -> "ok  " + check + "\n").collect(Collectors.joining())
          + "All passed. Your ROM was only read.";
    }
  }

  @Override
  public Checks run(Invocation caller) {
    Bytes original = RomFile.content(caller.requireRom());
    try {
      Path folder = Files.createTempDirectory("z3ed-self-test-").toRealPath();
      try {
        AtomicFile.write(folder.resolve("base.sfc"), original);
        AtomicFile.write(folder.resolve("copy.sfc"), original);
        // Warnings about edits that nobody asked for would only confuse.
        Invocation onCopy =
            caller
                .withScratchData(folder.resolve("data"))
                .withRom(folder.resolve("copy.sfc"))
                .withWarnings(_ -> {});
        return new Trial(onCopy, folder, new ArrayList<>()).run();
      } finally {
        Folders.delete(folder);
      }
    } catch (IOException e) {
      throw new UserError(UserError.Kind.FAILED, "cannot use the temporary folder: " + e, e);
    }
  }

  private record Trial(Invocation caller, Path folder, List<String> passed) {
    Checks run() {
      check("all data decodes, within the game's limits", this::validate);
      check(
          "an area, a dungeon and a sheet can be drawn",
          () -> {
            z3ed("overworld render --area 0x18 --output {area.png}");
            z3ed("dungeon render --dungeon 2 --output {palace.png}");
            z3ed("graphics export --sheet 0x00 --to {sheet.png} --palette gray");
          });
      check(
          "an edit of each kind fits, and leaves all other entries as they were",
          () -> {
            EDITS.forEach(this::edit);
            validate();
          });
      check(
          "a BPS patch of the edits gives the same bytes",
          () -> {
            z3ed("patch create --base {base.sfc} --output {hack.bps}");
            edit("patch apply --patch {hack.bps} --rom {base.sfc} --output {patched.sfc}");
            requireCopyIs("patched.sfc");
          });
      // An export with a base rebuilds the ROM from its own text before it writes.
      check(
          "the edits are rebuilt from text",
          () -> z3ed("rom export --to {text} --base {base.sfc}"));
      check(
          "the history leads back to the first bytes",
          () -> {
            z3ed("history restore 0");
            requireCopyIs("base.sfc");
          });
      return new Checks(passed);
    }

    private void check(String claim, Runnable proof) {
      try {
        proof.run();
        passed.add(claim);
      } catch (UserError e) {
        throw new UserError(
                UserError.Kind.FAILED,
                "the check that %s failed: %s".formatted(claim, e.getMessage()),
                e)
            .hint("your ROM was only read")
            .hint("if `z3ed rom info` says that it is the clean game, this is a bug in z3ed");
      }
    }

    private void validate() {
      Record findings = z3ed("rom validate");
      if (!Json.parse(caller.json(findings), "the findings").path("valid").asBoolean()) {
        throw new UserError(
            Report.textOf(findings)
                .lines()
                .filter(line -> line.startsWith("fault"))
                .limit(3)
                .collect(Collectors.joining("; ")));
      }
    }

    private void requireCopyIs(String name) {
      if (!RomFile.content(folder.resolve("copy.sfc"))
          .equals(RomFile.content(folder.resolve(name)))) {
        throw new UserError("the files differ");
      }
    }

    /// The policies of the folder that the user is in are for their hack, and not for this copy.
    private void edit(String line) {
      z3ed(line + " --override --reason self-test");
    }

    /// `{name}` is that file of the folder.
    private Record z3ed(String line) {
      return caller.run(Words.split(line).stream().map(this::resolved).toList());
    }

    private String resolved(String word) {
      Matcher file = FILE.matcher(word);
      return file.matches() ? folder.resolve(file.group(1)).toString() : word;
    }
  }
}
