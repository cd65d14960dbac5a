package z3ed.harness.rom;

import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import z3ed.api.Numbers;
import z3ed.api.Range;
import z3ed.api.UserError;
import z3ed.api.Words;
import z3ed.api.harness.HarnessTransport.Refusal;
import z3ed.api.rom.Rom;
import z3ed.dungeon.Room;
import z3ed.overworld.Position;
import z3ed.overworld.Tile16;
import z3ed.overworld.TileMap;

/// A request to write, which is one command of the command line.
sealed interface Write {
  boolean requireApproval();

  /// For a person, who reviews or undoes it.
  String summary();

  /// Throws [UserError] if it cannot be done to `rom`.
  List<String> command(Rom rom);

  /// Whether two ROMs hold the same where it writes. It has a [#command] for the first.
  boolean findsSame(Rom one, Rom other);

  /// Throws [UserError] if its command turned `before` into `after` without writing all of it.
  default void requireDone(Rom before, Rom after) {}

  /// Its `data` is in Base64.
  record OfBytes(long offset, String data, boolean requireApproval) implements Write {
    private byte[] bytes() {
      try {
        return Base64.getDecoder().decode(data);
      } catch (IllegalArgumentException e) {
        throw new UserError(UserError.Kind.USAGE, "data must be Base64", e);
      }
    }

    @Override
    public String summary() {
      return "write %s at 0x%06X".formatted(Numbers.count(bytes().length, "byte"), offset);
    }

    @Override
    public List<String> command(Rom rom) {
      byte[] bytes = bytes();
      if (bytes.length == 0) {
        throw UserError.usage("data is empty");
      }
      int start = Bounds.span(offset, bytes.length, rom.bytes()).start();
      String hex = HexFormat.of().withUpperCase().formatHex(bytes);
      return List.of("rom", "write", "--offset", Numbers.hex(start, 6), "--bytes", hex);
    }

    @Override
    public boolean findsSame(Rom one, Rom other) {
      Range span = Bounds.span(offset, bytes().length, one.bytes());
      return other.bytes().has(span.start(), one.bytes().slice(span));
    }

    /// A client may write back a checksum as it read it, along with what lies around it.
    @Override
    public void requireDone(Rom before, Rom after) {
      byte[] bytes = bytes();
      for (int n = 0; n < bytes.length; n++) {
        int at = (int) offset + n;
        int wanted = Byte.toUnsignedInt(bytes[n]);
        if (wanted != after.bytes().u8(at) && wanted != before.bytes().u8(at)) {
          throw new UserError(
              "the byte at %s cannot be written: z3ed works out the checksum itself"
                  .formatted(Numbers.hex(at, 6)));
        }
      }
    }
  }

  record OfOverworldTile(
      long mapId, long x, long y, long tile16Id, boolean requireApproval, String description)
      implements Write {
    @Override
    public String summary() {
      return description.isBlank()
          ? "put tile 0x%03X on map 0x%02X at (%d, %d)".formatted(tile16Id, mapId, x, y)
          : description;
    }

    @Override
    public List<String> command(Rom rom) {
      return Words.split(
          "overworld set-tile --map 0x%02X --x %d --y %d --tile 0x%03X"
              .formatted(
                  Bounds.index("map_id", mapId, TileMap.COUNT),
                  Bounds.index("x", x, TileMap.SIDE),
                  Bounds.index("y", y, TileMap.SIDE),
                  Bounds.index("tile16_id", tile16Id, rom.keys(Tile16.class).size())));
    }

    @Override
    public boolean findsSame(Rom one, Rom other) {
      var place = new Position((int) mapId, (int) x, (int) y);
      return place.tile(one) == place.tile(other) && tile16Id < other.keys(Tile16.class).size();
    }
  }

  record OfDungeonTile(long roomId, boolean requireApproval) implements Write {
    @Override
    public String summary() {
      return "put a tile in room 0x%03X".formatted(roomId);
    }

    @Override
    public List<String> command(Rom rom) {
      int room = Bounds.index("room_id", roomId, Room.COUNT);
      throw Refusal.UNIMPLEMENTED
          .because("the game stores a room as a list of objects, so it has no tile to write")
          .hint(
              "propose an object: z3ed dungeon add-object --room %d --object NAME --sandbox"
                  .formatted(room));
    }

    @Override
    public boolean findsSame(Rom one, Rom other) {
      return false;
    }
  }
}
