package z3ed.overworld.commands;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Rom;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Turn;
import z3ed.api.workspace.Workspace;

@Verb("overworld save-stamp")
@Command(description = "Capture a rectangle of tiles, such as a tree, under a name in the project.")
public final class SaveStamp implements Action<SaveStamp.Saved> {
  @Parameters(
      paramLabel = "NAME",
      description = "What to call it. The planner learns the word too.")
  String name;

  @Mixin Place place;

  @Option(names = "--width", required = true, paramLabel = "W", description = "In tiles.")
  int width;

  @Option(names = "--height", required = true, paramLabel = "H", description = "In tiles.")
  int height;

  @Option(
      names = "--except",
      paramLabel = "TILE",
      description = "Leave this tile out, so that the ground shows through.")
  @Nullable String except;

  @Option(names = "--replace", description = "Replace a stamp of that name.")
  boolean replace;

  public record Saved(String name, int width, int height, String file) implements Report {
    @Override
    public String text() {
      return "Saved the stamp '%s' (%d x %d tiles) as %s."
          .formatted(name, width, height, Text.oneLine(file));
    }
  }

  @Override
  public Saved run(Invocation caller) {
    Rom rom = caller.service(Workspace.class).open(caller.romFile().bytes(), caller);
    Grid tiles = place.rectangle(caller, width, height).read(rom);
    int clear = except == null ? Rectangle.KEEP : Lookup.anyTile(except, caller);
    var stamp =
        new Stamp(
            Stamp.canonical(name),
            Grid.of(
                width,
                height,
                (x, y) -> tiles.get(x, y) == clear ? Rectangle.KEEP : tiles.get(x, y)));
    Path file = caller.project().fileToWrite(Stamp.fileName(name));
    return Turn.at(
        file,
        () -> {
          if (!replace && Stamp.files(caller.project()).containsKey(stamp.name())) {
            throw new UserError("the project has a stamp '%s' already".formatted(stamp.name()))
                .hint("add --replace, or choose another name");
          }
          AtomicFile.write(file, stamp.file());
          return new Saved(stamp.name(), width, height, file.toString());
        });
  }
}
