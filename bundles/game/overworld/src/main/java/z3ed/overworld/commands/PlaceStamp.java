package z3ed.overworld.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Transaction;

@Verb("overworld place-stamp")
@Command(description = "Put down one of the project's stamps, with its top left at a position.")
public final class PlaceStamp implements Edit {
  @Parameters(paramLabel = "NAME", description = "The stamp.")
  String name;

  @Mixin Place place;

  @Override
  public void run(Transaction tx, Call call) {
    Grid tiles = Stamp.load(call.project(), name).tiles();
    place.rectangle(call, tiles.width(), tiles.height()).paint(tx, tiles::get);
  }
}
