package z3ed.overworld.commands;

import java.util.List;
import z3ed.api.command.Call;
import z3ed.api.rom.Transaction;
import z3ed.overworld.feature.Feature;
import z3ed.overworld.feature.Kind;
import z3ed.sprite.Sprite;
import z3ed.sprite.SpriteList;

/// The sprites of one state.
final class SpriteRoster extends Roster<Sprite> {
  private final int state;

  SpriteRoster(Transaction tx, Call call, int state) {
    super(tx, call, Kind.SPRITE);
    this.state = state;
  }

  @Override
  List<Sprite> get(int area) {
    return tx.get(SpriteList.ofArea(state, area)).sprites();
  }

  @Override
  void put(int area, List<Sprite> sprites) {
    tx.put(SpriteList.ofArea(state, area), new SpriteList(sprites, 0));
  }

  @Override
  List<Feature> features(int area) {
    return Feature.of(area, tx.get(SpriteList.ofArea(state, area)));
  }

  @Override
  Sprite at(Sprite sprite, int x, int y) {
    return sprite.at(x, y);
  }

  @Override
  Sprite as(Sprite sprite, int id) {
    return new Sprite(id, sprite.x(), sprite.y());
  }

  @Override
  String when() {
    return " in state " + state;
  }
}
