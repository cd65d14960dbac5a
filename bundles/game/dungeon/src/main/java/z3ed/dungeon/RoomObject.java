package z3ed.dungeon;

import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.rom.Id;
import z3ed.api.rom.Location;
import z3ed.api.rom.Minor;

/// A wall, a patch of floor, a chest: one of the things that a room is drawn from.
///
/// @param id 0x000 to 0x0F7, 0x100 to 0x13F or 0xF80 to 0xFFF, as the editors number them
/// @param size 0 to 15; only the first of those three kinds has one
/// @param layer the list that it is in: 1 is drawn on the upper layer, 2 on the lower, and 3 on the
///   upper again
/// @param item what a chest holds; null for a chest that has no record, and for all other objects
/// @param wrongSize whether a chest's record says big for a small one, or small for a big one
public record RoomObject(
    @Id(value = "room_object", digits = 3) int id,
    @Location int x,
    @Location int y,
    @Minor int size,
    @Location int layer,
    @Minor @Id("item") @Nullable Integer item,
    @Minor boolean wrongSize)
    implements Placed {
  public static final int BIG_KEY_LOCK = 0xF98;
  public static final int CHEST = 0xF99;
  public static final int POT = 0xFAF;
  public static final int BIG_CHEST = 0xFB1;

  /// The word that ends a list of objects or doors.
  public static final int END = 0xFFFF;

  /// The word after which a list holds doors.
  public static final int DOORS = 0xFFF0;

  private static final int SECOND_KIND = 0x100;
  private static final int THIRD_KIND = 0xF80;

  public RoomObject {
    if (!exists(id)) {
      throw UserError.usage("there is no object " + (id < 0 ? id : Numbers.hex(id, 3)))
          .hint("objects are 0x000 to 0x0F7, 0x100 to 0x13F and 0xF80 to 0xFFF");
    }
    Room.checkPosition("an object", x, y);
    Numbers.within("an object's size", size, 0, 15);
    Numbers.within("an object's layer", layer, 1, 3);
    if (size != 0 && id >= SECOND_KIND) {
      throw UserError.usage(
          "object %s has no size; only those up to 0x0F7 do".formatted(Numbers.hex(id, 3)));
    }
    if (item != null) {
      Numbers.within("an item", item, 0, 0xFF);
      if (id != CHEST && id != BIG_CHEST) {
        throw UserError.usage(
            "object %s holds no item; only chests do".formatted(Numbers.hex(id, 3)));
      }
    } else if (wrongSize) {
      throw UserError.usage("only a chest with an item can have wrong_size");
    }
  }

  public RoomObject(int id, int x, int y, int size, int layer) {
    this(id, x, y, size, layer, null, false);
  }

  public static IntStream ids() {
    return IntStream.rangeClosed(0, 0xFFF).filter(RoomObject::exists);
  }

  private static boolean exists(int id) {
    return (id >= 0 && id <= 0xF7)
        || (id >= SECOND_KIND && id <= 0x13F)
        || (id >= THIRD_KIND && id <= 0xFFF);
  }

  /// The object whose three bytes are at `at`.
  public static RoomObject of(Bytes list, int at, int layer) {
    int first = list.u8(at);
    int second = list.u8(at + 1);
    int third = list.u8(at + 2);
    if (first >= 0xFC) {
      return new RoomObject(
          SECOND_KIND + (third & 63),
          ((first & 3) << 4) | (second >> 4),
          ((second & 15) << 2) | (third >> 6),
          0,
          layer);
    }
    return third >= 0xF8
        ? new RoomObject(
            THIRD_KIND | ((third & 7) << 4) | ((second & 3) << 2) | (first & 3),
            first >> 2,
            second >> 2,
            0,
            layer)
        : new RoomObject(third, first >> 2, second >> 2, ((first & 3) << 2) | (second & 3), layer);
  }

  /// Throws [UserError] at the few places where the game would read these bytes as something else.
  public Bytes bytes() {
    boolean secondKind = id >= SECOND_KIND && id < THIRD_KIND;
    Bytes bytes;
    if (secondKind) {
      bytes = Bytes.of(0xFC | (x >> 4), (x << 4) | (y >> 2), (y << 6) | (id & 63));
    } else if (id >= THIRD_KIND) {
      bytes = Bytes.of((x << 2) | (id & 3), (y << 2) | ((id >> 2) & 3), id >> 4);
    } else {
      bytes = Bytes.of((x << 2) | (size >> 2), (y << 2) | (size & 3), id);
    }
    if ((x == 63 && !secondKind) || bytes.u16(0) == END || bytes.u16(0) == DOORS) {
      throw UserError.usage(
              "the game cannot store object %s at (%d, %d)".formatted(Numbers.hex(id, 3), x, y))
          .hint("it would read those bytes as something else; move it a tile to the left");
    }
    return bytes;
  }

  @Override
  public boolean lower() {
    return layer == 2;
  }

  /// Whether the game looks for a record of its item. Pictures of open chests have none.
  public boolean isChest() {
    return id == CHEST || id == BIG_CHEST;
  }

  /// A chest's record, if it has one.
  public Optional<ChestRecord> chestRecord() {
    return item == null
        ? Optional.empty()
        : Optional.of(new ChestRecord(item, (id == BIG_CHEST) != wrongSize));
  }

  public RoomObject with(ChestRecord record) {
    return new RoomObject(id, x, y, size, layer, record.item(), (id == BIG_CHEST) != record.big());
  }

  /// This chest with `newItem` in it.
  public RoomObject holding(int newItem) {
    return new RoomObject(id, x, y, size, layer, newItem, wrongSize);
  }

  public boolean hasSize() {
    return id < SECOND_KIND;
  }

  public RoomObject sized(int newSize) {
    return new RoomObject(id, x, y, newSize, layer, item, wrongSize);
  }

  public RoomObject at(int newX, int newY, int newLayer) {
    return new RoomObject(id, newX, newY, size, newLayer, item, wrongSize);
  }
}
