package z3ed.overworld.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;
import z3ed.overworld.feature.Kind;

@Verb("overworld add-exit")
@Command(description = "Put the first unused exit to use.")
public final class AddExit implements Edit {
  @Mixin Place place;

  @Option(
      names = "--room",
      required = true,
      paramLabel = "ROOM",
      description = "The room that Link leaves.")
  String room;

  @Override
  public void run(Transaction tx, Call call) {
    new Slots(tx, call).addExit(Kind.EXIT, place.position(call), room);
  }
}
