package z3ed.overworld.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;
import z3ed.overworld.feature.Kind;

@Verb("overworld add-hole")
@Command(description = "Put the first unused hole to use. The tiles stay.")
public final class AddHole implements Edit {
  @Mixin Place place;

  @Option(
      names = "--leads-to",
      required = true,
      paramLabel = "ENTRANCE",
      description = "The dungeon entrance that it leads to.")
  String leadsTo;

  @Override
  public void run(Transaction tx, Call call) {
    new Slots(tx, call).addEntrance(Kind.HOLE, place.position(call), leadsTo);
  }
}
