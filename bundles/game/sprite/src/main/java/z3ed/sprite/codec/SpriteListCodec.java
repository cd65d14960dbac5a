package z3ed.sprite.codec;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.Names;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.Service;
import z3ed.api.SnesAddress;
import z3ed.api.UserError;
import z3ed.api.rom.Decoded;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Key;
import z3ed.api.rom.Pool;
import z3ed.api.rom.RomCodec;
import z3ed.api.rom.RomWriter;
import z3ed.api.rom.Usage;
import z3ed.rom.layout.Areas;
import z3ed.sprite.SpriteList;

/// Where sprites stand, in rooms and on the overworld. All the lists must lie in bank $09, so they
/// are one pool, and a larger ROM gives them no more room.
@Service(RomCodec.class)
public final class SpriteListCodec implements RomCodec<SpriteList> {
  @Override
  public String name() {
    return "sprite lists";
  }

  @Override
  public Class<SpriteList> type() {
    return SpriteList.class;
  }

  @Override
  public String title(Key<SpriteList> key, Names names) {
    OptionalInt state = SpriteList.stateOf(key);
    return state.isEmpty()
        ? "room " + names.describe("room", key.id(), 3)
        : "map %s in state %d"
            .formatted(names.describe("overworld_map", key.id(), 2), state.getAsInt());
  }

  @Override
  public Decoded<SpriteList> open(RomBytes rom) {
    return new Lists(rom);
  }

  private static ListFormat format(Key<SpriteList> key) {
    return SpriteList.stateOf(key).isPresent() ? ListFormat.AREA : ListFormat.ROOM;
  }

  private static final class Lists implements Decoded<SpriteList> {
    private final RomBytes rom;
    private final ListPointers pointers;
    private final List<Key<SpriteList>> keys = new ArrayList<>();

    /// In the order of the keys.
    private final List<Range> extents = new ArrayList<>();

    Lists(RomBytes rom) {
      this.rom = rom;
      pointers = new ListPointers(rom);
    }

    @Override
    public List<Key<SpriteList>> keys() {
      if (keys.isEmpty()) {
        keys.addAll(pointers.keys());
      }
      return Collections.unmodifiableList(keys);
    }

    private Range extent(Key<SpriteList> key) {
      int slot = pointers.slot(key);
      try {
        return format(key).extent(rom, rom.follow(slot, ListPointers.BANK));
      } catch (UserError e) {
        throw e.in(key.path());
      }
    }

    @Override
    public SpriteList read(Key<SpriteList> key) {
      return format(key).decode(rom.slice(extent(key)));
    }

    private List<Range> extents() {
      if (extents.isEmpty()) {
        extents.addAll(keys().stream().map(this::extent).toList());
      }
      return extents;
    }

    private Ranges stored() {
      return Ranges.of(extents());
    }

    @Override
    public Ranges claims() {
      Ranges stored = stored();
      return stored.plus(pointers.tables()).plus(pointers.spareSlots(stored));
    }

    @Override
    public void checkPlaces() {
      pointers.checkPlaces(stored());
    }

    private Pool pool() {
      return new Pool(
          "sprite lists", pointers.regions(), Pool.Reach.REGIONS, UnaryOperator.identity());
    }

    @Override
    public void write(SortedMap<Key<SpriteList>, SpriteList> changed, RomWriter out) {
      changed.keySet().forEach(pointers::slot);
      var blocks = new ArrayList<Pool.Block>();
      for (Range extent : extents()) {
        Key<SpriteList> key = keys.get(blocks.size());
        blocks.add(new Pool.Block(extent, encode(key, changed.get(key))));
      }
      if (!blocks.stream().allMatch(block -> fitsInPlace(block, blocks))) {
        pointers.spareSlots(stored()).runs().forEach(out::release);
      }
      List<Integer> offsets = out.store(pool(), blocks);
      for (int i = 0; i < keys.size(); i++) {
        if (offsets.get(i) != extents.get(i).start()) {
          out.write(pointers.slot(keys.get(i)), SnesAddress.of(offsets.get(i)).bytes().resized(2));
        }
      }
    }

    private static @Nullable Bytes encode(Key<SpriteList> key, @Nullable SpriteList list) {
      try {
        return list == null ? null : format(key).encode(list);
      } catch (UserError e) {
        throw e.in(key.path());
      }
    }

    private static boolean fitsInPlace(Pool.Block block, List<Pool.Block> all) {
      Ranges own = Ranges.of(block.at());
      return block.content() == null
          || (block.content().size() <= block.at().size()
              && all.stream().filter(other -> own.overlaps(other.at())).count() == 1);
    }

    @Override
    public List<Finding> check(Key<SpriteList> key, SpriteList list) {
      return format(key) == ListFormat.ROOM
          ? SpriteLimits.inRoom(key, list)
          : SpriteLimits.inArea(key, list, new Areas(rom));
    }

    @Override
    public List<Usage> usage() {
      Ranges stored = stored();
      Ranges spare = pointers.spareSlots(stored);
      Usage usage = pool().usage(rom, stored.plus(spare));
      return List.of(
          new Usage(
              usage.name(),
              usage.unit(),
              usage.used() - spare.size(),
              usage.free() + spare.size()));
    }
  }
}
