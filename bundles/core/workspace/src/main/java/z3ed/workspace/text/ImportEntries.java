package z3ed.workspace.text;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.InputFile;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;
import z3ed.api.workspace.EntryText;

@Verb("entry import")
@Command(description = "Set each entry that a file holds. The others stay as they are.")
public final class ImportEntries implements Edit {
  @Option(
      names = "--from",
      required = true,
      paramLabel = "FILE",
      description = "YAML or JSON, as `entry export` writes it.")
  InputFile from;

  @Override
  public void run(Transaction tx, Call call) {
    call.service(EntryText.class).read(from, tx, call).forEach(entry -> entry.putIn(tx));
  }
}
