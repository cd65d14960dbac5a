package z3ed.sprite;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import z3ed.api.Numbers;
import z3ed.api.SuppliedBy;
import z3ed.api.rom.Key;
import z3ed.api.rom.Minor;

/// The sprites of one room, or of one overworld area in one state of the game. Both kinds are one
/// type of entry because they share their space.
///
/// @param sorted a room's flag for drawing sprites by layer
@SuppliedBy("sprite")
public record SpriteList(List<Sprite> sprites, @Minor int sorted) {
  public static final int ROOMS = 296;

  /// The opening, Zelda rescued, and Agahnim beaten.
  public static final int STATES = 3;

  /// How many the game can load in a room.
  public static final int MOST_SPRITES = 16;

  public static final int MOST_OVERLORDS = 8;

  private static final String OF_ROOMS = "dungeon/sprites";

  public SpriteList {
    sprites = List.copyOf(sprites);
    Numbers.within("sorted", sorted, 0, 0xFF);
  }

  public static Key<SpriteList> ofRoom(int room) {
    return Key.numbered(
        OF_ROOMS, Numbers.within("a room", room, 0, ROOMS - 1), 3, SpriteList.class);
  }

  /// The game reads only the list of an area's parent. Not every area has a list in every state.
  public static Key<SpriteList> ofArea(int state, int area) {
    return Key.numbered(
        "overworld/sprites/" + Numbers.within("the state", state, 0, STATES - 1),
        area,
        2,
        SpriteList.class);
  }

  /// The state that `key` is for, or nothing if it is a room's.
  public static OptionalInt stateOf(Key<SpriteList> key) {
    String path = key.path();
    return path.startsWith(OF_ROOMS)
        ? OptionalInt.empty()
        : OptionalInt.of(path.charAt(path.lastIndexOf('/') - 1) - '0');
  }

  /// A copy, after `change` has had its way with the sprites.
  public SpriteList edited(Consumer<List<Sprite>> change) {
    var copy = new ArrayList<>(sprites);
    change.accept(copy);
    return new SpriteList(copy, sorted);
  }
}
