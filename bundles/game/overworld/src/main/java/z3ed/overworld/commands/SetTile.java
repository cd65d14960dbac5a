package z3ed.overworld.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;

@Verb("overworld set-tile")
@Command(description = "Put a tile at a position.")
public final class SetTile implements Edit {
  @Mixin Place place;

  @Option(
      names = {"--tile", "--tile-id"},
      required = true,
      paramLabel = "TILE",
      description = "A tile16's number or name.")
  String tile;

  @Override
  public void run(Transaction tx, Call call) {
    place.position(call).set(tx, Lookup.tile(tile, tx, call));
  }
}
