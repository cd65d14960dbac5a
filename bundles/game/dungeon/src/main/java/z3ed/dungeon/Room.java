package z3ed.dungeon;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.SuppliedBy;
import z3ed.api.rom.Id;
import z3ed.api.rom.Key;
import z3ed.api.rom.Minor;
import z3ed.sprite.SpriteList;

/// A room of a dungeon, cave or house, gathered from the eight tables that the game spreads it
/// over. Its sprites are the entry [SpriteList#ofRoom].
///
/// @param floor1 the floor pattern of the upper layer
/// @param floor2 that of the lower
/// @param layout which of the [Layouts] is drawn first
/// @param quadrantBits two bits beside the layout, which the camera reads
/// @param message what the room's telepathic tile says
/// @param pitsHurt whether a fall costs health; if not, it leads to the header's `hole`
/// @param objects in the order of drawing, so layer by layer
/// @param spareChests records that are left when each chest has had one; they do nothing
@SuppliedBy("dungeon")
public record Room(
    RoomHeader header,
    int floor1,
    int floor2,
    int layout,
    @Minor int quadrantBits,
    @Id(value = "message", digits = 3, entries = "message") int message,
    boolean pitsHurt,
    @Minor List<RoomObject> objects,
    @Minor List<Door> doors,
    @Minor List<Pot> pots,
    @Minor List<Torch> torches,
    @Minor List<Block> blocks,
    @Minor List<ChestRecord> spareChests) {
  public static final int COUNT = SpriteList.ROOMS;

  /// In 8-pixel tiles.
  public static final int SIDE = 64;

  /// The rooms lie on a grid this wide.
  public static final int COLUMNS = 16;

  public static final int MOST_DOORS = 8;
  public static final int MOST_POTS = 16;

  public Room {
    Numbers.within("floor1", floor1, 0, 15);
    Numbers.within("floor2", floor2, 0, 15);
    Numbers.within("the layout", layout, 0, 63);
    Numbers.within("quadrant_bits", quadrantBits, 0, 3);
    Numbers.within("the message", message, 0, 0xFFFF);
    objects = byLayer(objects, RoomObject::layer);
    doors = byLayer(doors, Door::layer);
    pots = List.copyOf(pots);
    torches = List.copyOf(torches);
    blocks = List.copyOf(blocks);
    spareChests = List.copyOf(spareChests);
  }

  private static <T> List<T> byLayer(List<T> things, ToIntFunction<T> layer) {
    // What is read from a ROM is in order already.
    for (int i = 1; i < things.size(); i++) {
      if (layer.applyAsInt(things.get(i - 1)) > layer.applyAsInt(things.get(i))) {
        return things.stream().sorted(Comparator.comparingInt(layer)).toList();
      }
    }
    return List.copyOf(things);
  }

  static void checkPosition(String thing, int x, int y) {
    // The messages are made only on failure: a ROM has some 17,000 objects.
    if (((x | y) & -SIDE) != 0) {
      Numbers.within(thing + "'s x", x, 0, SIDE - 1);
      Numbers.within(thing + "'s y", y, 0, SIDE - 1);
    }
  }

  public static Key<Room> key(int room) {
    return Key.numbered(
        "dungeon/room", Numbers.within("a room", room, 0, COUNT - 1), 3, Room.class);
  }

  /// Reads a room's number or name.
  public static int id(String text, Names names) {
    return Numbers.within("a room", names.id("room", text), 0, COUNT - 1);
  }

  /// In the order in which they take their records.
  public List<RoomObject> chests() {
    return objects.stream().filter(RoomObject::isChest).toList();
  }

  /// A copy, after `change` has had its way with the parts.
  public Room edited(Consumer<Parts> change) {
    var parts = new Parts(this);
    change.accept(parts);
    return new Room(
        parts.header,
        parts.floor1,
        parts.floor2,
        parts.layout,
        quadrantBits,
        parts.message,
        parts.pitsHurt,
        parts.objects,
        parts.doors,
        parts.pots,
        parts.torches,
        parts.blocks,
        parts.spareChests);
  }

  /// A room while it is being changed.
  public static final class Parts {
    public RoomHeader header;
    public int floor1;
    public int floor2;
    public int layout;
    public int message;
    public boolean pitsHurt;
    public final List<RoomObject> objects;
    public final List<Door> doors;
    public final List<Pot> pots;
    public final List<Torch> torches;
    public final List<Block> blocks;
    public final List<ChestRecord> spareChests;

    private Parts(Room room) {
      header = room.header;
      floor1 = room.floor1;
      floor2 = room.floor2;
      layout = room.layout;
      message = room.message;
      pitsHurt = room.pitsHurt;
      objects = new ArrayList<>(room.objects);
      doors = new ArrayList<>(room.doors);
      pots = new ArrayList<>(room.pots);
      torches = new ArrayList<>(room.torches);
      blocks = new ArrayList<>(room.blocks);
      spareChests = new ArrayList<>(room.spareChests);
    }
  }
}
