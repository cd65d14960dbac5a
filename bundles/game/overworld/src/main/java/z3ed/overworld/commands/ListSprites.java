package z3ed.overworld.commands;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.api.command.Call;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.rom.Rom;
import z3ed.overworld.Area;
import z3ed.overworld.feature.Census;
import z3ed.overworld.feature.Kind;

@Verb("overworld list-sprites")
@Command(description = "List the sprites that stand on the overworld in one state of the game.")
public final class ListSprites implements Query<ListSprites.Listing> {
  @Mixin Listed listed;
  @Mixin State state;

  public record Listing(int state, List<Row> sprites) implements Report {
    @Override
    public String text() {
      return "State %d\n%s".formatted(state, Row.table(Kind.SPRITE, sprites));
    }
  }

  @Override
  public Listing run(Rom rom, Call call) {
    var census = new Census(rom);
    List<Area> areas = listed.areas(rom, call);
    if (areas.stream().noneMatch(area -> census.hasSprites(state.get(), area))) {
      call.warn("in state %d the game has no list of sprites there".formatted(state.get()));
    }
    return new Listing(
        state.get(), Row.of(census.in(areas, Kind.SPRITE, state.get()), call.names()));
  }
}
