package z3ed.demo;

import static z3ed.demo.Masonry.FIRE;
import static z3ed.demo.Masonry.IRON;
import static z3ed.demo.Masonry.PAVING;
import static z3ed.demo.Masonry.STONE;
import static z3ed.demo.Masonry.WATER;
import static z3ed.demo.Masonry.WOOD;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/// Which art each floor, object and door has in the demo. An object with none of its own is a
/// wooden piece of furniture, of the right size.
final class Skins {
  private final Map<Integer, Skin> objects = new HashMap<>();
  private final Skin furniture = Masonry.bevel(WOOD);

  Skins() {
    walls();
    floors();
    things();
  }

  Skin object(int id) {
    return objects.getOrDefault(id, furniture);
  }

  /// The game relies on floor 14 being clear.
  static Skin floor(int floor) {
    return switch (floor) {
      case 1 -> Masonry.MOSAIC;
      case 2 -> Masonry.CARPET;
      case 3 -> Masonry.RIPPLES;
      case 4 -> Masonry.ICE;
      case 14 -> Masonry.CLEAR;
      case 15 -> Masonry.CEILING;
      default -> Masonry.SLABS;
    };
  }

  /// As seen on the north wall.
  static Skin door(int type) {
    return switch (type) {
      case 0x18, 0x36, 0x38, 0x42, 0x44, 0x48, 0x4A -> Masonry.door(Props.bars());
      case 0x1C, 0x20, 0x22, 0x24, 0x26 -> Masonry.door(Props.lock(WOOD));
      case 0x1E, 0x2C -> Masonry.door(Props.lock(FIRE));
      case 0x28, 0x2A, 0x2E -> Masonry.CRACKED;
      default -> Masonry.door(Masonry.passage());
    };
  }

  /// It is a tile deeper than a door.
  static Skin exit() {
    return Masonry.door(Masonry.daylight()).upsideDown();
  }

  /// An exit between two pillars, which stand on the floor above the wall.
  static Skin grandExit() {
    Skin exit = exit();
    Skin pillar = Props.pillar();
    Skin wall = Masonry.WALL.upsideDown();
    return (x, y, width, _) -> {
      if (y >= 32) {
        return x >= 24 && x < 56
            ? exit.pixel(x - 24, y - 32, 32, 32)
            : wall.pixel(x + 8, y - 32, width, 32);
      }
      if (x >= 24 && x < 56) {
        return Masonry.CARPET.pixel(x - 24, y, 32, 32);
      }
      return x < 8 || x >= 72
          ? Masonry.SLABS.pixel(x + 8, y, width, 32)
          : pillar.pixel((x + 8) % 16, y, 16, 32);
    };
  }

  private void walls() {
    all(Masonry.CEILING, 0x00, 0x60, 0xA0, 0xA1, 0xA2, 0xA3, 0xC0, 0xCD, 0xCE);
    each(
        Masonry.WALL.sides(),
        0x01,
        0x02,
        0x61,
        0x62,
        0x03,
        0x04,
        0x63,
        0x64,
        0xB6,
        0xB7,
        0x90,
        0x91);
    each(Masonry.PILASTER.sides(), 0x05, 0x06, 0x65, 0x66);
    each(Masonry.CRACKED.sides(), 0xFE7, 0xFE8, 0xFE9, 0xFEA);
    each(Masonry.door(Props.bars()).sides(), 0xFEC, 0xFED, 0xFEE, 0xFEF);
    each(Masonry.INSIDE_CORNER.corners(), 0x100, 0x101, 0x102, 0x103, 0x108, 0x109, 0x10A, 0x10B);
    each(Masonry.OUTSIDE_CORNER.corners(), 0x104, 0x105, 0x106, 0x107, 0x10C, 0x10D, 0x10E, 0x10F);
    for (int id = 0x09; id <= 0x20; id++) {
      all(Masonry.diagonalWall((id - 0x09) % 2 == 1, (id - 0x09) % 4 >= 2), id);
    }
    all(Masonry.CURTAIN, 0x36, 0x37, 0x73, 0x74, 0xB5);
    Skin stone = Masonry.bevel(STONE);
    all(
        stone, 0x3A, 0x3B, 0x76, 0x77, 0x81, 0x82, 0x83, 0x84, 0xC1, 0xDC, 0x13C, 0x13F, 0xFAD,
        0xFAE, 0xFEB, 0xFF7, 0xFF9);
    range(stone, 0x23, 0x2E);
    all(Masonry.band(STONE), 0x2F, 0x30, 0xB0, 0xB1);
    all(Masonry.band(STONE).turned(), 0x6A, 0x6B, 0x6C, 0x6D, 0x8B, 0x8C);
    range(stone, 0x110, 0x117);
    Skin blocks = Masonry.blocks(STONE);
    all(blocks, 0x07, 0x08, 0x67, 0x68, 0x5E, 0x89, 0x134, 0xFAC, 0x3E, 0x4B, 0x78, 0x7B);
    range(blocks, 0x118, 0x11B);
    range(blocks, 0xFA2, 0xFA5);
    all(
        Masonry.steps(true),
        0x21,
        0x12D,
        0x130,
        0x131,
        0x132,
        0x133,
        0x135,
        0x136,
        0x138,
        0x13A,
        0xF9B,
        0xF9C,
        0xF9D,
        0xF9E,
        0xFA0,
        0xFA6,
        0xFA8,
        0xFB3);
    all(Masonry.steps(false), 0x12E, 0x12F, 0x139, 0x13B, 0xF9F, 0xFA1, 0xFA7, 0xFA9);
  }

  private void floors() {
    all(Masonry.CLEAR, 0xC2, 0xC3, 0xC6, 0xD7, 0xD9, 0xFAA);
    range(Masonry.CLEAR, 0xA5, 0xAC);
    all(Masonry.PIT, 0xA4, 0xFE6, 0xF90, 0xF91);
    all(Masonry.SLABS, 0x94, 0xBA, 0xE1);
    all(Masonry.MOSAIC, 0x49, 0x4A, 0xC5, 0xC7, 0xE0, 0xE8, 0xFF0, 0xFF1, 0xFF4, 0xFF8);
    all(Masonry.CRUMBLING, 0xFC7, 0xFC8, 0xFFA);
    all(Masonry.CARPET, 0x33, 0x70, 0xB2);
    all(
        Masonry.RIPPLES,
        0x47,
        0x48,
        0xC8,
        0xC9,
        0xD8,
        0xDA,
        0xE7,
        0xF80,
        0xF81,
        0xF82,
        0xFE2,
        0xFFB);
    Skin kerb = Masonry.bevel(PAVING);
    range(kerb, 0x3F, 0x46);
    all(Masonry.band(PAVING).turned(), 0x79, 0x7A);
    all(Masonry.band(WOOD), 0x34, 0xB3, 0xB4);
    all(Masonry.band(WOOD).turned(), 0x71, 0x8D, 0x8E);
    all(Masonry.band(IRON), 0x50);
    all(Masonry.band(IRON).turned(), 0x7C);
    all(Masonry.ICE, 0xD1, 0xD2, 0xF95);
    all(Masonry.SPIKES, 0xDE, 0xDF);
    each(Masonry.ARROWS.sides(), 0xE3, 0xE4, 0xE5, 0xE6, 0xFFC, 0xFFD, 0xCA);
    all(Masonry.ARROWS.sides().getLast(), 0xFFE);
    all(Props.gems(), 0xE2, 0xF92);
    all(Props.plate(IRON), 0xBB, 0x11E, 0xFCF, 0xFD0, 0xFE3);
    all(Props.plate(WOOD), 0x11F, 0xF93);
    all(Props.plate(WATER), 0xFCA);
  }

  private void things() {
    Skin iron = Masonry.bevel(IRON);
    all(
        iron, 0x22, 0x5F, 0x69, 0x8A, 0x5D, 0x88, 0x51, 0x52, 0x5B, 0x5C, 0x85, 0x86, 0x137, 0xFCC,
        0xFCE, 0xFDD, 0xFE4, 0xFE5, 0xFF2);
    range(iron, 0xF83, 0xF8F);
    range(iron, 0xFBA, 0xFC6);
    all(Masonry.blocks(IRON), 0x53, 0x7D);
    all(Masonry.blocks(WOOD), 0x3C);
    all(Masonry.blocks(WATER), 0x92, 0xB8, 0xFD2);
    all(Masonry.blocks(FIRE), 0x93, 0xB9, 0xFD3);
    all(Props.bars(), 0xF8D, 0xF97, 0xFF6);
    all(Props.pot(WATER), 0x95, 0xBC, 0xFAF, 0xFAB, 0xFB0, 0xFDF);
    all(Props.stake(), 0x96, 0xBD, 0xF96);
    all(Props.statue(), 0x38, 0x11D, 0x124);
    all(Props.pillar(), 0x39, 0x75);
    all(Props.standingTorch(), 0x3D, 0x87, 0x7F, 0x80);
    all(Props.torch(true), 0x120, 0x55, 0x56);
    all(Props.brazier(), 0x11C, 0x129);
    all(Props.lock(FIRE), 0xF98);
    all(Props.chest(16, 16, false), 0xF99, 0xFF5);
    all(Props.chest(16, 16, true), 0xF9A);
    all(Props.chest(32, 24, false), 0xFB1);
    all(Props.chest(32, 24, true), 0xFB2);
  }

  private void all(Skin skin, int... ids) {
    each(List.of(skin), ids);
  }

  private void range(Skin skin, int first, int last) {
    all(skin, IntStream.rangeClosed(first, last).toArray());
  }

  /// Deals the skins out in turn.
  private void each(List<Skin> skins, int... ids) {
    for (int i = 0; i < ids.length; i++) {
      objects.put(ids[i], skins.get(i % skins.size()));
    }
  }
}
