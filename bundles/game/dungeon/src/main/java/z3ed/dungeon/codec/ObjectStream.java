package z3ed.dungeon.codec;

import java.io.ByteArrayOutputStream;
import java.util.List;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.rom.Rats;
import z3ed.dungeon.Door;
import z3ed.dungeon.Room;
import z3ed.dungeon.RoomObject;

/// A room's floors, layout, objects and doors, as they are stored: two bytes, and three lists that
/// may each end in doors.
///
/// @param doorsAt how far in the room's door pointer should lead
/// @param marked whether the third list has the word that starts doors, which a room with none may
///   leave out
public record ObjectStream(Bytes bytes, int doorsAt, boolean marked) {
  private static final int LISTS = 3;

  /// The stream at `start`, which must end within its bank.
  static ObjectStream at(RomBytes rom, int start) {
    int last = (start / RomBytes.BANK + 1) * RomBytes.BANK - 2;
    int at = start + 2;
    int doors = -1;
    boolean inDoors = false;
    for (int list = 0; list < LISTS; list++, at += 2) {
      inDoors = false;
      int firstDoor = -1;
      for (int word; at <= last && (word = rom.u16(at)) != RoomObject.END; at += inDoors ? 2 : 3) {
        if (word == RoomObject.DOORS && !inDoors) {
          inDoors = true;
          firstDoor = at + 2;
        }
      }
      if (at > last) {
        throw new UserError("the objects at %s have no end".formatted(Numbers.hex(start, 6)));
      }
      doors = inDoors && firstDoor < at ? firstDoor : doors;
    }
    return new ObjectStream(
        rom.slice(start, at - start), (doors < 0 ? at - 2 : doors) - start, inDoors);
  }

  /// Throws [UserError] for an object or door that would be read back as something else.
  public static ObjectStream of(Room room, boolean marked) {
    var out = new ByteArrayOutputStream();
    out.write(room.floor1() | (room.floor2() << 4));
    out.write((room.layout() << 2) | room.quadrantBits());
    for (int layer = 1; layer <= LISTS; layer++) {
      for (RoomObject object : room.objects()) {
        if (object.layer() == layer) {
          out.writeBytes(object.bytes().toArray());
        }
      }
      int list = layer;
      int[] doors =
          room.doors().stream().filter(door -> door.layer() == list).mapToInt(Door::word).toArray();
      if (doors.length > 0 || (marked && layer == LISTS)) {
        out.writeBytes(Bytes.words(RoomObject.DOORS).toArray());
      }
      out.writeBytes(EndMark.terminated("a door", doors).toArray());
    }
    if (out.size() > RomBytes.BANK - Rats.OVERHEAD) {
      throw new UserError(
          "its objects need %d bytes, and must fit in one bank".formatted(out.size()));
    }
    return at(RomBytes.of(Bytes.copyOf(out.toByteArray())), 0);
  }

  /// Adds what it holds to the two lists.
  void decode(List<RoomObject> objects, List<Door> doors) {
    int at = 2;
    for (int layer = 1; layer <= LISTS; layer++, at += 2) {
      int word;
      for (; (word = bytes.u16(at)) != RoomObject.END && word != RoomObject.DOORS; at += 3) {
        objects.add(RoomObject.of(bytes, at, layer));
      }
      if (word == RoomObject.DOORS) {
        for (at += 2; (word = bytes.u16(at)) != RoomObject.END; at += 2) {
          doors.add(Door.of(word, layer));
        }
      }
    }
  }

  /// What the door pointer should lead to: the doors and their end mark.
  Bytes doorList() {
    int end = doorsAt;
    while (bytes.u16(end) != RoomObject.END) {
      end += 2;
    }
    return bytes.slice(doorsAt, end + 2 - doorsAt);
  }
}
