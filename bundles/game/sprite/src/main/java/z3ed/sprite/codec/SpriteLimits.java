package z3ed.sprite.codec;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import z3ed.api.Numbers;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Key;
import z3ed.rom.layout.Areas;
import z3ed.sprite.Sprite;
import z3ed.sprite.SpriteList;
import z3ed.sprite.SpriteStats;

/// What the game can load. It checks none of this itself.
final class SpriteLimits {
  private static final int LAST_OVERLORD = 0x1A;
  private static final int NO_CODE = 0x03;

  private SpriteLimits() {}

  /// One fault for each sprite too many, so that an edit may lessen the excess but not add to it.
  static List<Finding> inRoom(Key<SpriteList> key, SpriteList list) {
    var faults = new ArrayList<String>();
    int sprites = 0;
    int overlords = 0;
    for (Sprite sprite : list.sprites()) {
      int id = sprite.id();
      if (sprite.overlord()
          ? id == 0 || id > LAST_OVERLORD
          : id == NO_CODE || id >= SpriteStats.COUNT) {
        faults.add(
            "the game has no code for %s %s".formatted(sprite.nameType(), Numbers.hex(id, 2)));
      }
      int rank = sprite.overlord() ? ++overlords : ++sprites;
      int limit = sprite.overlord() ? SpriteList.MOST_OVERLORDS : SpriteList.MOST_SPRITES;
      if (rank > limit) {
        faults.add(
            "%s number %d is over the limit of %d in a room"
                .formatted(sprite.nameType(), rank, limit));
      }
    }
    return faults.stream().map(fault -> Finding.fault(key.path(), fault)).toList();
  }

  static List<Finding> inArea(Key<SpriteList> key, SpriteList list, Areas areas) {
    var findings = new ArrayList<Finding>();
    var taken = new HashSet<Integer>();
    for (Sprite sprite : list.sprites()) {
      // The other maps of an area may repeat their parent's list, and the game never reads theirs.
      if (areas.parent(key.id()) == key.id() && !areas.holds(key.id(), sprite.x(), sprite.y())) {
        findings.add(
            Finding.warning(
                key.path(),
                "a sprite is at (%d, %d), outside area %s"
                    .formatted(sprite.x(), sprite.y(), Numbers.hex(key.id(), 2))));
      }
      if (!taken.add((sprite.y() << 8) | sprite.x())) {
        findings.add(
            Finding.warning(
                key.path(),
                "two sprites stand at (%d, %d) of the area, and the game loads only the later"
                    .formatted(sprite.x(), sprite.y())));
      }
    }
    return findings;
  }
}
