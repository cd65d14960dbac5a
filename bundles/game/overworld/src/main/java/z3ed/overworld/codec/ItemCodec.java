package z3ed.overworld.codec;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import z3ed.api.Bytes;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.Service;
import z3ed.api.UserError;
import z3ed.api.rom.Decoded;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Key;
import z3ed.api.rom.RomCodec;
import z3ed.api.rom.RomWriter;
import z3ed.api.rom.Usage;
import z3ed.overworld.HiddenItem;
import z3ed.overworld.HiddenItems;
import z3ed.overworld.PositionWord;
import z3ed.overworld.TileMap;
import z3ed.rom.layout.BankedTable;

/// What is hidden under bushes and rocks, and behind walls.
@Service(RomCodec.class)
public final class ItemCodec implements RomCodec<HiddenItems> {
  /// A word for each map: where to draw its wall once that has been bombed.
  private static final int WALLS = 0x016DC5;

  private static final int THIRD_WALLS = 0x012644;

  @Override
  public String name() {
    return "hidden items";
  }

  @Override
  public Class<HiddenItems> type() {
    return HiddenItems.class;
  }

  @Override
  public String title(Key<HiddenItems> key, Names names) {
    return "area " + names.describe("overworld_map", key.id(), 2);
  }

  @Override
  public Decoded<HiddenItems> open(RomBytes rom) {
    var layout = new AreaLayout(rom);
    var lists = new ItemLists(rom, layout);
    return new Items(
        rom, layout, lists, layout.parents(lists.count()).mapToObj(HiddenItems::key).toList());
  }

  private record Items(
      RomBytes rom, AreaLayout layout, ItemLists lists, List<Key<HiddenItems>> keys)
      implements Decoded<HiddenItems> {
    @Override
    public HiddenItems read(Key<HiddenItems> key) {
      if (key.id() >= lists.count() && key.id() < TileMap.COUNT) {
        throw UserError.usage(
            "without ZSCustomOverworld 3, the game hides nothing in special areas");
      }
      layout.requireParent(key.id(), lists.count());
      Range list = lists.extent(key.id());
      var items = new ArrayList<HiddenItem>();
      for (int at = list.start();
          at + BankedTable.END.size() < list.end();
          at += BankedTable.RECORD) {
        int word = rom.u16(at);
        items.add(
            new HiddenItem(
                rom.u8(at + 2),
                PositionWord.x(word),
                PositionWord.y(word),
                PositionWord.spareBits(word)));
      }
      return new HiddenItems(items);
    }

    private static Bytes encode(HiddenItems list) {
      var out = new ByteArrayOutputStream();
      for (HiddenItem item : list.items()) {
        int word = PositionWord.of(item.x(), item.y(), item.spareBits());
        out.writeBytes(Bytes.of(word, word >> 8, item.id()).toArray());
      }
      return Bytes.copyOf(out.toByteArray()).concat(BankedTable.END);
    }

    private int wallSlot(int map) {
      return (layout.isThird() ? THIRD_WALLS : WALLS) + 2 * map;
    }

    /// What belongs in that slot. Of several walls, editors store the last.
    private static int wall(HiddenItems list) {
      List<HiddenItem> walls = list.walls();
      return walls.isEmpty() ? 0 : PositionWord.of(walls.getLast().x(), walls.getLast().y(), 0);
    }

    @Override
    public Ranges claims() {
      return lists.claims().plus(Range.sized(wallSlot(0), 2 * lists.count()));
    }

    @Override
    public void checkPlaces() {
      lists.checkPlaces();
    }

    @Override
    public void write(SortedMap<Key<HiddenItems>, HiddenItems> changed, RomWriter out) {
      var byMap = new TreeMap<Integer, Bytes>();
      changed.forEach((key, list) -> {
        boolean wallChanges = wall(list) != wall(read(key));
        for (int map : layout.maps(key.id())) {
          // The game reads only the parent's. The other maps go on repeating it, if they did.
          if (lists.extent(map).equals(lists.extent(key.id()))) {
            byMap.put(map, encode(list));
          }
          if (wallChanges) {
            out.write(wallSlot(map), Bytes.words(wall(list)));
          }
        }
      });
      lists.write(byMap, out);
    }

    @Override
    public List<Finding> check(Key<HiddenItems> key, HiddenItems list) {
      var findings = new ArrayList<Finding>();
      for (HiddenItem item : list.items()) {
        findings.addAll(layout.misplaced(key, "an item", key.id(), item.x(), item.y()));
      }
      int walls = list.walls().size();
      if (walls > 1) {
        findings.add(
            Finding.warning(
                key.path(),
                "it has %d walls to bomb, and the game remembers only one as open"
                    .formatted(walls)));
      } else if (walls == 1 && rom.u16(wallSlot(key.id())) != wall(list)) {
        findings.add(
            Finding.warning(
                key.path(),
                "once its wall is bombed, the game will draw the opening somewhere else"));
      }
      return findings;
    }

    @Override
    public List<Finding> checkAll() {
      var findings = new ArrayList<>(Decoded.super.checkAll());
      if (lists.stored().contains(Range.sized(ItemLists.HOME.end() - 1, 2))) {
        findings.add(
            Finding.fault(
                "hidden items",
                "an editor has written them past their end at %s, over the game's code"
                    .formatted(Numbers.hex(ItemLists.HOME.end() - 1, 6))));
      }
      return findings;
    }

    @Override
    public List<Usage> usage() {
      return List.of(lists.usage());
    }
  }
}
