package example;

import z3ed.api.rom.Key;
import z3ed.api.Numbers;
import z3ed.sprite.SpriteStats;
/// What a sprite drops: the value of one entry of [PrizeCodec].
///
/// @param pack which of the game's prize packs it draws from
/// @param flags the rest of its byte; a value holds every bit, so that none is lost
public record Prize(int pack, int flags) {
  public Prize {
    Numbers.within("a prize pack", pack, 0, 15);
    Numbers.within("the flags", flags, 0, 15);
  }

  public static Key<Prize> key(int sprite) {
    return Key.numbered("example/prize", SpriteStats.key(sprite).id(), 2, Prize.class);
  }
}
