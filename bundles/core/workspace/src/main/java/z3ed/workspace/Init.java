package z3ed.workspace;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import z3ed.api.Project;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.rom.Game;
import z3ed.api.store.AtomicFile;
import z3ed.api.workspace.RomFile;

@Verb("init")
@Command(
    description =
        "Start a project with a working copy of the ROM given with --rom, which stays as it is.")
public final class Init implements Action<Init.Started> {
  @Parameters(
      paramLabel = "DIR",
      description = "The project's folder, which also names the copy. It is made if needed.")
  Path folder;

  public record Started(String project, String rom, String base) implements Report {
    @Override
    public String text() {
      return """
      Started a project in %s.
      Commands run in that folder edit %s.
      %s is its clean base, and is left alone.\
      """
          .formatted(project, rom, base);
    }
  }

  @Override
  public Started run(Invocation caller) {
    Path clean =
        caller
            .currentRom()
            .orElseThrow(() ->
                UserError.usage("no ROM was given")
                    .hint("name your clean ROM with --rom FILE")
                    .hint("with no game at hand, `z3ed demo` makes a project to try"));
    RomFile rom = caller.romFile();
    List<Game> games = caller.services(Game.class);
    games.forEach(game -> game.requireSupported(rom.bytes()));
    var project = new Project(AtomicFile.resolve(folder));
    if (project.isStarted()) {
      throw new UserError(folder + " is a project already");
    }
    Path copy = project.root().resolve(nameFor(project, String.valueOf(clean.getFileName())));
    if (Files.exists(copy, LinkOption.NOFOLLOW_LINKS)) {
      throw new UserError("%s is there already, and was left alone".formatted(copy))
          .hint("choose another folder");
    }
    AtomicFile.create(copy, rom.whole());
    project.start(copy, clean, rom.bytes());
    if (games.stream()
        .allMatch(game -> game.cleanRelease(rom.bytes().size(), rom.bytes().crc32()).isEmpty())) {
      caller.warn(
          "%s is not the clean game, so the project's patches will fit only that ROM"
              .formatted(clean.getFileName()));
    }
    return new Started(project.root().toString(), copy.toString(), clean.toString());
  }

  /// The working copy is named after the project, and never like the clean ROM.
  private static String nameFor(Project project, String clean) {
    String stem = Objects.toString(project.root().getFileName(), "hack");
    String ending = clean.toLowerCase(Locale.ROOT).endsWith(".smc") ? ".smc" : ".sfc";
    return stem + (clean.equalsIgnoreCase(stem + ending) ? "-hack" : "") + ending;
  }
}
