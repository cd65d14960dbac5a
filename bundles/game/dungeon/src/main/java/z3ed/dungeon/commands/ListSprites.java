package z3ed.dungeon.commands;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.rom.Rom;
import z3ed.sprite.Sprite;
import z3ed.sprite.SpriteList;

@Verb("dungeon list-sprites")
@Command(description = "List the sprites and overlords of a room or dungeon, in 16-pixel tiles.")
public final class ListSprites implements Query<ListSprites.Listed> {
  @Mixin Scope scope;

  public record Row(
      int room,
      int index,
      int id,
      @Nullable String name,
      int x,
      int y,
      String layer,
      int subtype,
      boolean overlord,
      Sprite.@Nullable Drop drop) {
    String what() {
      return (overlord ? "overlord " : "")
          + Names.describe(id, 2, name)
          + (subtype == 0 ? "" : ", subtype " + subtype)
          + (drop == null ? "" : ", drops a " + Wording.lowerCase(drop));
    }
  }

  public record Listed(List<Row> sprites) implements Report {
    @Override
    public String text() {
      return Wording.table(
          sprites,
          "sprites",
          "Room Index X Y Layer Sprite",
          (table, row) ->
              table.row(
                  Numbers.hex(row.room(), 3),
                  row.index(),
                  row.x(),
                  row.y(),
                  row.layer(),
                  row.what()));
    }
  }

  @Override
  public Listed run(Rom rom, Call call) {
    if (scope.isEverywhere()) {
      throw UserError.usage("give --room or --dungeon")
          .hint("`z3ed dungeon find --sprite` searches every room");
    }
    return new Listed(scope.collect(rom, call, id -> rows(rom, id, call.names())));
  }

  static List<Row> rows(Rom rom, int room, Names names) {
    return Wording.rows(
        rom.get(SpriteList.ofRoom(room)).sprites(),
        (i, sprite) ->
            new Row(
                room,
                i,
                sprite.id(),
                Wording.name(sprite.nameType(), sprite.id(), names),
                sprite.x(),
                sprite.y(),
                Layer.name(sprite.lower()),
                sprite.subtype(),
                sprite.overlord(),
                sprite.drop()));
  }
}
