package z3ed.rom;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.InputFile;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;
import z3ed.api.workspace.CleanBase;
import z3ed.api.workspace.PreferOption;

@Verb("rom merge")
@Command(description = "Bring another ROM's changes into this one. A clash exits with 3.")
public final class Merge implements Edit {
  @Option(names = "--theirs", required = true, paramLabel = "FILE", description = "The other ROM.")
  InputFile theirs;

  @Option(
      names = "--base",
      paramLabel = "FILE",
      description = "The ROM that both came from. Default: the project's clean base.")
  @Nullable InputFile base;

  @Mixin PreferOption prefer;

  @Override
  public void run(Transaction tx, Call call) {
    tx.merge(CleanBase.require(base, "--base", call), theirs.rom().bytes(), prefer.checked());
  }
}
