package z3ed.git;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Verb;
import z3ed.api.workspace.RomFile;

@Verb("git textconv")
@Command(
    description =
        "For git to call: all of a ROM as lines, which stay the same when data only moves.")
public final class Textconv implements Action<Lines> {
  @Parameters(paramLabel = "FILE", description = "The ROM.")
  String file = "";

  @Override
  public Lines run(Invocation caller) {
    Version version = Version.of(file, caller);
    RomFile rom = version.rom();
    return new Lines(
        rom == null ? List.of(version.description()) : new RomLines(rom, caller).all());
  }
}
