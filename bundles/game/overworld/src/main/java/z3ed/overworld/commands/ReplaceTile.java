package z3ed.overworld.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Transaction;
import z3ed.overworld.Position;
import z3ed.overworld.TileMap;

@Verb("overworld replace-tile")
@Command(description = "Replace one tile with another: on a map, in a world, or everywhere.")
public final class ReplaceTile implements Edit {
  @Option(
      names = {"--from", "--old-tile"},
      required = true,
      paramLabel = "TILE",
      description = "The tile to find.")
  String from;

  @Option(
      names = {"--to", "--new-tile"},
      required = true,
      paramLabel = "TILE",
      description = "What it becomes.")
  String to;

  @Mixin Scope scope;

  @Override
  public void run(Transaction tx, Call call) {
    int old = Lookup.anyTile(from, call);
    int replacement = Lookup.tile(to, tx, call);
    for (int map : scope.maps(call)) {
      Grid tiles = tx.get(TileMap.key(map)).tiles();
      new Rectangle(new Position(map, 0, 0), TileMap.SIDE, TileMap.SIDE)
          .paint(tx, (x, y) -> tiles.get(x, y) == old ? replacement : Rectangle.KEEP);
    }
  }
}
