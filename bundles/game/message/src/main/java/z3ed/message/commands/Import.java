package z3ed.message.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.InputFile;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;

@Verb("message import")
@Command(description = "Set each message that a file holds, or list the faults and set none.")
public final class Import implements Edit {
  @Option(
      names = "--from",
      required = true,
      paramLabel = "FILE",
      description = "Text as `message export` writes it, or yaze's JSON bundle.")
  InputFile from;

  @Option(names = "--wrap", description = Revision.WRAP)
  boolean wrap;

  @Option(names = "--skip-expanded", description = "Leave out a bundle's expanded bank.")
  boolean skipExpanded;

  @Override
  public void run(Transaction tx, Call call) {
    String file = from.text();
    var revision = new Revision(tx, call, wrap);
    if (YazeBundle.isOne(file, from.name())) {
      YazeBundle.read(file, from.name(), skipExpanded, revision, call);
    } else {
      MessageFile.read(file, revision);
    }
    revision.commit(from.name());
  }
}
