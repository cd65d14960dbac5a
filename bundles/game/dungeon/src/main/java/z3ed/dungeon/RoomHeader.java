package z3ed.dungeon;

import java.util.List;
import java.util.function.IntFunction;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.rom.FixedLength;
import z3ed.api.rom.Id;
import z3ed.api.rom.Minor;

/// All 14 bytes that the game loads for a room. The clean game stores only as many as each room
/// needs, so the destinations of a room with no hole or stairs are the next header's bytes.
///
/// @param blockset the room's graphics set
/// @param spriteset its sprites' graphics set, to which the game adds 0x40
/// @param hole where holes and warp tiles lead
/// @param stairs where the room's four stairs lead; the last two also serve teleport doors
/// @param spareBits bit 1 of byte 0, and bits 2 to 7 of byte 8
public record RoomHeader(
    @Id("room_layer_mode") int layerMode,
    @Id("room_collision") int collision,
    boolean dark,
    @Id int palette,
    @Id int blockset,
    @Id int spriteset,
    @Id("room_effect") int effect,
    @Id("room_tag") int tag1,
    @Id("room_tag") int tag2,
    Destination hole,
    @FixedLength List<Destination> stairs,
    @Minor @Id int spareBits) {
  public static final int SIZE = 14;
  public static final int STAIRS = 4;

  /// Where the player arrives.
  ///
  /// @param room only the low byte: a way out never crosses between the rooms below 0x100 and those
  ///   above
  /// @param plane the layer to arrive on, 0 to 3
  public record Destination(@Id int room, @Minor int plane) {
    public Destination {
      Numbers.within("the low byte of a destination", room, 0, 0xFF);
      Numbers.within("a destination's plane", plane, 0, 3);
    }

    /// The room that it leads to from `origin`.
    public int from(int origin) {
      return (origin & ~0xFF) | room;
    }
  }

  public RoomHeader {
    Numbers.within("the layer mode", layerMode, 0, 7);
    Numbers.within("the collision mode", collision, 0, 7);
    Numbers.within("the palette", palette, 0, 0xFF);
    Numbers.within("the blockset", blockset, 0, 0xFF);
    Numbers.within("the spriteset", spriteset, 0, 0xFF);
    Numbers.within("the effect", effect, 0, 0xFF);
    Numbers.within("tag 1", tag1, 0, 0xFF);
    Numbers.within("tag 2", tag2, 0, 0xFF);
    stairs = List.copyOf(stairs);
    if (stairs.size() != STAIRS) {
      throw UserError.usage("a header has %d stairs, not %d".formatted(STAIRS, stairs.size()));
    } else if ((spareBits & ~0xFE) != 0) {
      throw UserError.usage("a header's spare_bits must lie within 0xFE");
    }
  }

  public static RoomHeader of(Bytes bytes) {
    int modes = bytes.u8(0);
    int planes = bytes.u16(7);
    IntFunction<Destination> way = n -> new Destination(bytes.u8(9 + n), (planes >> (2 * n)) & 3);
    return new RoomHeader(
        modes >> 5,
        (modes >> 2) & 7,
        (modes & 1) != 0,
        bytes.u8(1),
        bytes.u8(2),
        bytes.u8(3),
        bytes.u8(4),
        bytes.u8(5),
        bytes.u8(6),
        way.apply(0),
        List.of(way.apply(1), way.apply(2), way.apply(3), way.apply(4)),
        (modes & 2) | (bytes.u8(8) & 0xFC));
  }

  public Bytes bytes() {
    int planes = hole.plane() | ((spareBits & 0xFC) << 8);
    for (int n = 0; n < STAIRS; n++) {
      planes |= stairs.get(n).plane() << (2 * n + 2);
    }
    return Bytes.of(
            (layerMode << 5) | (collision << 2) | (spareBits & 2) | (dark ? 1 : 0),
            palette,
            blockset,
            spriteset,
            effect,
            tag1,
            tag2,
            planes,
            planes >> 8,
            hole.room())
        .concat(Bytes.generate(STAIRS, n -> stairs.get(n).room()));
  }

  public RoomHeader withStairs(List<Destination> newStairs) {
    return new RoomHeader(
        layerMode, collision, dark, palette, blockset, spriteset, effect, tag1, tag2, hole,
        newStairs, spareBits);
  }
}
