package z3ed.demo;

import static z3ed.demo.DemoFolder.CLEAN;
import static z3ed.demo.DemoFolder.ROM;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import z3ed.api.Project;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Verb;
import z3ed.api.rom.Header;
import z3ed.api.workspace.Proposals;
import z3ed.api.workspace.RomFile;
import z3ed.api.workspace.Workspace;

@Verb("demo")
@Command(description = "Make an original demo ROM, and run the main job on it step by step.")
public final class Demo implements Action<Tour> {
  private static final List<String> PICTURES = List.of("before.png", "diff.png", "after.png");

  @Parameters(
      arity = "0..1",
      paramLabel = "DIR",
      defaultValue = "z3ed-demo",
      description = "Its folder. Default: z3ed-demo.")
  Path folder;

  @Override
  public Tour run(Invocation anyRom) {
    requireOurs();
    Invocation caller = anyRom.withRom(folder.resolve(ROM));
    create(caller);

    // The paths as the user would type them.
    Path shown = folder.startsWith(caller.cwd()) ? caller.cwd().relativize(folder) : folder;
    UnaryOperator<String> in =
        name -> (shown.toString().startsWith("-") ? folder : shown).resolve(name).toString();
    String rom = in.apply(ROM);
    List<String> pictures = PICTURES.stream().map(in).toList();

    var guide = new Tour.Guide(caller);
    guide.step(
        "Look at the village.",
        "overworld",
        "render",
        "--map",
        "0",
        "--output",
        pictures.get(0),
        "--rom",
        rom);
    Record run =
        guide.step(
            "Describe a change. It is made in a sandbox, and becomes a proposal.",
            "agent",
            "run",
            "Place tree at 10,10",
            "--rom",
            rom);
    String id = ((Proposals.Source) run).proposalId();
    if (id == null) {
      throw new UserError("the tree changed nothing, as its stamp has been edited")
          .hint("name a new folder: z3ed demo DIR");
    }
    guide.step(
        "Review it in the game's terms, and as a picture.",
        "agent",
        "diff",
        "--proposal-id",
        id,
        "--image",
        pictures.get(1));
    guide.step("Accept it. Only now is the ROM written.", "agent", "accept", "--proposal-id", id);
    guide.step(
        "Look again.",
        "overworld",
        "render",
        "--map",
        "0",
        "--output",
        pictures.get(2),
        "--rom",
        rom);
    guide.step(
        "Take it back. The ROM is byte for byte what it was.", "history", "undo", "--rom", rom);
    return new Tour(in.apply(""), rom, pictures, guide.steps());
  }

  /// An earlier demo may be replaced, and its ROM's history keeps what was done to it.
  private void requireOurs() {
    Path rom = folder.resolve(ROM);
    boolean earlierDemo =
        Files.isRegularFile(rom)
            && RomFile.recognise(RomFile.content(rom))
                .filter(file -> new Header(file.bytes()).title().equals(Skeleton.TITLE))
                .isPresent();
    Optional<Path> inTheWay =
        Stream.concat(Stream.of(ROM, CLEAN, Project.MARK), PICTURES.stream())
            .map(folder::resolve)
            .filter(Files::exists)
            .findFirst();
    if (!earlierDemo && inTheWay.isPresent()) {
      throw new UserError("%s is not the demo's, and was left alone".formatted(inTheWay.get()))
          .hint("name another folder: z3ed demo DIR");
    }
  }

  private void create(Invocation caller) {
    Workspace workspace = caller.service(Workspace.class);
    DemoFolder.fill(
        caller,
        folder,
        (file, rom) ->
            workspace
                .save(caller, file, rom, "a new demo ROM")
                .ifPresent(_ ->
                    caller.warn(
                        "%s was reset; its history keeps what it held (`z3ed history list`)"
                            .formatted(file.getFileName()))));
  }
}
