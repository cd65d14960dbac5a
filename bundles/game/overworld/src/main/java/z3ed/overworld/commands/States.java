package z3ed.overworld.commands;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import z3ed.api.Numbers;
import z3ed.api.command.Call;
import z3ed.api.rom.Transaction;
import z3ed.overworld.World;
import z3ed.sprite.Sprite;
import z3ed.sprite.SpriteList;

/// The option that names the states whose sprites an edit changes.
final class States {
  @Option(
      names = "--state",
      split = ",",
      paramLabel = "S",
      description = State.MEANING + " The default is 1; 1,2 changes both.")
  @Nullable List<Integer> given;

  private List<Integer> states() {
    return given == null ? List.of(1) : given.stream().map(State::checked).distinct().toList();
  }

  /// The lists of the first state, from which a sprite is picked.
  Roster<Sprite> first(Transaction tx, Call call) {
    return new SpriteRoster(tx, call, states().getFirst());
  }

  /// Makes `change` in each state. Outside the Light World an area has one list for states 1 and 2,
  /// so it is worth saying when `area` stops having that.
  void edit(Transaction tx, Call call, int area, Consumer<Roster<Sprite>> change) {
    BooleanSupplier alike =
        () -> tx.get(SpriteList.ofArea(1, area)).equals(tx.get(SpriteList.ofArea(2, area)));
    boolean shared = World.of(area) != World.LIGHT && alike.getAsBoolean();
    states().forEach(state -> change.accept(new SpriteRoster(tx, call, state)));
    if (shared && !alike.getAsBoolean()) {
      tx.note(
          "Area %s had the same sprites in states 1 and 2, and now has a list for each; --state 1,2 changes both."
              .formatted(Numbers.hex(area, 2)));
    }
  }
}
