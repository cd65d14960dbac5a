package z3ed.sprite.codec;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.Range;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.sprite.Sprite;
import z3ed.sprite.SpriteList;

/// The two ways in which a list of sprites is stored: records of three bytes, up to a 0xFF.
public enum ListFormat {
  /// Each record is y, x, sprite.
  AREA(0) {
    @Override
    SpriteList decode(Bytes stored) {
      var sprites = new ArrayList<Sprite>();
      for (int at = 0; at + 1 < stored.size(); at += RECORD) {
        sprites.add(new Sprite(stored.u8(at + 2), stored.u8(at + 1), stored.u8(at)));
      }
      return new SpriteList(sprites, 0);
    }

    @Override
    public Bytes encode(SpriteList list) {
      if (list.sorted() != 0) {
        throw UserError.usage("only a room's sprites can be sorted");
      }
      var out = new ByteArrayOutputStream();
      for (Sprite sprite : list.sprites()) {
        if (!sprite.equals(new Sprite(sprite.id(), sprite.x(), sprite.y()))) {
          throw UserError.usage("on the overworld a sprite has only an id, an x and a y");
        }
        out.writeBytes(Bytes.of(sprite.y(), sprite.x(), sprite.id()).toArray());
      }
      out.write(END);
      return Bytes.copyOf(out.toByteArray());
    }
  },

  /// After one byte for the room, each record is `lssyyyyy tttxxxxx id`, or marks a key for the
  /// sprite before it.
  ROOM(1) {
    @Override
    SpriteList decode(Bytes stored) {
      var sprites = new ArrayList<Sprite>();
      int holder = -1;
      for (int at = 1; at + 1 < stored.size(); at += RECORD) {
        int first = stored.u8(at);
        int second = stored.u8(at + 1);
        int id = stored.u8(at + 2);
        if (id == KEY && (first == SMALL_KEY || first == BIG_KEY) && holder >= 0) {
          sprites.set(
              holder,
              sprites
                  .get(holder)
                  .dropping(first == SMALL_KEY ? Sprite.Drop.SMALL_KEY : Sprite.Drop.BIG_KEY));
          continue;
        }
        boolean overlord = id != KEY && second >= OVERLORD;
        int subtype = ((first >> 2) & 0x18) | (overlord ? 0 : second >> 5);
        holder = overlord ? holder : sprites.size();
        sprites.add(
            new Sprite(id, second & 0x1F, first & 0x1F, first >= 0x80, subtype, overlord, null));
      }
      return new SpriteList(sprites, stored.u8(0));
    }

    @Override
    public Bytes encode(SpriteList list) {
      var out = new ByteArrayOutputStream();
      out.write(list.sorted());
      for (Sprite sprite : list.sprites()) {
        out.writeBytes(roomRecord(sprite).toArray());
        if (sprite.drop() != null) {
          out.writeBytes(
              Bytes.of(sprite.drop() == Sprite.Drop.SMALL_KEY ? SMALL_KEY : BIG_KEY, 0, KEY)
                  .toArray());
        }
      }
      out.write(END);
      return Bytes.copyOf(out.toByteArray());
    }
  };

  private static final int RECORD = 3;
  private static final int END = 0xFF;
  private static final int KEY = 0xE4;
  private static final int SMALL_KEY = 0xFE;
  private static final int BIG_KEY = 0xFD;
  private static final int OVERLORD = 0xE0;

  private final int heading;

  ListFormat(int heading) {
    this.heading = heading;
  }

  abstract SpriteList decode(Bytes stored);

  /// Throws [UserError] for what would be read back as something else.
  public abstract Bytes encode(SpriteList list);

  /// The bytes of the list at `start`, which must end within its bank.
  Range extent(RomBytes rom, int start) {
    int bankEnd = (start / RomBytes.BANK + 1) * RomBytes.BANK;
    for (int at = start + heading; at < bankEnd; at += RECORD) {
      if (rom.u8(at) == END) {
        return new Range(start, at + 1);
      }
    }
    throw new UserError("the list at %s has no end".formatted(Numbers.hex(start, 6)));
  }

  private static Bytes roomRecord(Sprite sprite) {
    int x = Numbers.within("in a room, a sprite's x", sprite.x(), 0, 31);
    int y = Numbers.within("in a room, a sprite's y", sprite.y(), 0, 31);
    int first = (sprite.lower() ? 0x80 : 0) | ((sprite.subtype() & 0x18) << 2) | y;
    int second = (sprite.overlord() ? OVERLORD : (sprite.subtype() & 7) << 5) | x;
    String refusal = null;
    if (sprite.overlord()
        && (sprite.drop() != null || sprite.subtype() % 8 != 0 || sprite.id() == KEY)) {
      refusal = "an overlord has no subtype, drops no key and is never 0xE4";
    } else if (!sprite.overlord() && second >= OVERLORD && sprite.id() != KEY) {
      refusal = "the game takes a sprite of subtype 7, 15, 23 or 31 for an overlord";
    } else if (first == END) {
      refusal =
          "the game takes a sprite on the lower layer at y 31, with a subtype from 24 up, for the end of the list";
    } else if (sprite.id() == KEY && first >= BIG_KEY) {
      refusal =
          "the game takes sprite 0xE4 on the lower layer at y 29 or 30, with a subtype from 24 up, for a dropped key";
    }
    if (refusal != null) {
      throw UserError.usage(refusal);
    }
    return Bytes.of(first, second, sprite.id());
  }
}
