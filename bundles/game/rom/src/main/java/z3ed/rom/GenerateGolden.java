package z3ed.rom;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.command.Call;
import z3ed.api.command.OutputFile;
import z3ed.api.command.Query;
import z3ed.api.command.Verb;
import z3ed.api.command.Written;
import z3ed.api.rom.Rom;

@Verb("rom generate-golden")
@Command(description = "Write checksums of the ROM and each entry, for `rom validate --golden`.")
public final class GenerateGolden implements Query<Written> {
  @Option(
      names = "--output",
      required = true,
      paramLabel = "FILE",
      description = "The JSON file to write.")
  OutputFile output;

  @Override
  public Written run(Rom rom, Call call) {
    return Written.file(output, Golden.of(rom.bytes(), call).json());
  }
}
