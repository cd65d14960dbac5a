package z3ed.overworld.commands;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.Numbers;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Rom;
import z3ed.api.rom.Transaction;
import z3ed.overworld.Area;
import z3ed.overworld.AreaProperties;
import z3ed.overworld.AreaProperty;
import z3ed.overworld.TileMap;
import z3ed.overworld.World;

@Verb("overworld copy-map")
@Command(description = "Copy all tiles of one map over another. What stands there stays.")
public final class CopyMap implements Edit {
  @Option(
      names = {"--map", "--from"},
      required = true,
      paramLabel = "MAP",
      description = "The map to copy.")
  String from;

  @Option(
      names = {"--to-map", "--to"},
      required = true,
      paramLabel = "MAP",
      description = "The map to replace.")
  String to;

  @Override
  public void run(Transaction tx, Call call) {
    int source = Lookup.map(from, call);
    int target = Lookup.map(to, call);
    tx.put(TileMap.key(target), tx.get(TileMap.key(source)));
    if (!look(tx, source).equals(look(tx, target))) {
      tx.note(
          "Map %s has other graphics or palettes, so the copy looks different; `z3ed overworld set-area` changes them."
              .formatted(Numbers.hex(target, 2)));
    }
  }

  private static List<Object> look(Rom rom, int map) {
    AreaProperties area = rom.get(AreaProperties.key(Area.of(rom, map).parent()));
    return List.of(
        World.of(map),
        area.get(AreaProperty.GRAPHICS),
        area.get(AreaProperty.PALETTE),
        area.sheets());
  }
}
