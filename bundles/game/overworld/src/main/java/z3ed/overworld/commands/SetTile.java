package z3ed.overworld.commands;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;
import z3ed.overworld.Position;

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

  @Option(
      names = "--was",
      paramLabel = "TILE",
      description = "Refuse unless this tile is there now.")
  @Nullable String was;

  @Override
  public void run(Transaction tx, Call call) {
    Position at = place.position(call);
    if (was != null && at.tile(tx) != Lookup.anyTile(was, call)) {
      throw new UserError(
          "%s has %s, not %s"
              .formatted(
                  at.describe(),
                  call.names().describe("tile16", at.tile(tx), 3),
                  call.names().describe("tile16", Lookup.anyTile(was, call), 3)));
    }
    at.set(tx, Lookup.tile(tile, tx, call));
  }
}
