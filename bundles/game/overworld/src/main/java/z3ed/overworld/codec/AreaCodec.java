package z3ed.overworld.codec;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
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
import z3ed.overworld.Area;
import z3ed.overworld.AreaProperties;
import z3ed.overworld.AreaProperty;
import z3ed.overworld.TileMap;
import z3ed.overworld.World;

/// The properties of areas. The game reads the parent's; the other maps of an area repeat them.
@Service(RomCodec.class)
public final class AreaCodec implements RomCodec<AreaProperties> {
  @Override
  public String name() {
    return "overworld areas";
  }

  @Override
  public Class<AreaProperties> type() {
    return AreaProperties.class;
  }

  @Override
  public String title(Key<AreaProperties> key, Names names) {
    return key.id() == AreaProperties.UNDER_THE_BRIDGE
        ? "area 0x80, under the bridge"
        : "area " + names.describe("overworld_map", key.id(), 2);
  }

  @Override
  public Decoded<AreaProperties> open(RomBytes rom) {
    var layout = new AreaLayout(rom);
    IntStream bridge =
        layout.isThird() ? IntStream.empty() : IntStream.of(AreaProperties.UNDER_THE_BRIDGE);
    return new Areas(
        rom,
        layout,
        new AreaTables(rom),
        IntStream.concat(layout.parents(TileMap.COUNT), bridge)
            .mapToObj(AreaProperties::key)
            .toList());
  }

  private record Areas(
      RomBytes rom, AreaLayout layout, AreaTables tables, List<Key<AreaProperties>> keys)
      implements Decoded<AreaProperties> {
    private boolean isBridge(int id) {
      return id == AreaProperties.UNDER_THE_BRIDGE && !layout.isThird();
    }

    private List<Integer> maps(int id) {
      return isBridge(id) ? List.of(id) : layout.maps(id);
    }

    private Area.Size size(int id) {
      if (isBridge(id)) {
        return Area.Size.SMALL;
      }
      layout.requireParent(id, TileMap.COUNT);
      Area area = layout.area(id);
      if (World.column(id) + area.columns() > World.COLUMNS
          || World.row(id) + area.rows() > World.of(id).rows()) {
        throw new UserError("area %s does not lie within its world".formatted(Numbers.hex(id, 2)));
      }
      return area.size();
    }

    @Override
    public AreaProperties read(Key<AreaProperties> key) {
      int id = key.id();
      return AreaProperties.of(
          size(id),
          property -> {
            var values = new ArrayList<Integer>();
            for (int cell : tables.cells(property, id)) {
              values.add(property.bytes() == 1 ? rom.u8(cell) : rom.u16(cell));
            }
            return values;
          });
    }

    @Override
    public Ranges claims() {
      var ids = new TreeSet<Integer>();
      for (Key<AreaProperties> key : keys) {
        var _ = size(key.id());
        ids.addAll(maps(key.id()));
      }
      var claims = new ArrayList<Range>();
      for (AreaProperty property : AreaProperty.values()) {
        for (int id : ids) {
          for (int cell : tables.cells(property, id)) {
            claims.add(Range.sized(cell, property.bytes()));
          }
        }
      }
      return Ranges.of(claims);
    }

    @Override
    public void write(SortedMap<Key<AreaProperties>, AreaProperties> changed, RomWriter out) {
      changed.forEach((key, wanted) -> {
        AreaProperties old = read(key);
        try {
          if (wanted.size() != old.size()) {
            throw UserError.usage("z3ed cannot change the size of an area");
          }
          for (AreaProperty property : AreaProperty.values()) {
            write(property, old.get(property), wanted.get(property), maps(key.id()), out);
          }
        } catch (UserError e) {
          throw e.in(key.path());
        }
      });
    }

    private void write(
        AreaProperty property,
        List<Integer> old,
        List<Integer> wanted,
        List<Integer> maps,
        RomWriter out) {
      if (wanted.size() != old.size()) {
        throw UserError.usage(
            "the ROM holds %s for its %s, not %d"
                .formatted(Numbers.count(old.size(), "number"), property, wanted.size()));
      }
      for (int i = 0; i < old.size(); i++) {
        int value =
            Numbers.within("its " + property, wanted.get(i), 0, (1 << (8 * property.bytes())) - 1);
        for (int map : maps) {
          int[] cells = tables.cells(property, map);
          if (value != old.get(i) && i < cells.length) {
            out.write(cells[i], Bytes.words(value).resized(property.bytes()));
          }
        }
      }
    }

    @Override
    public List<Finding> check(Key<AreaProperties> key, AreaProperties area) {
      var findings = new ArrayList<Finding>();
      for (AreaProperty property : AreaProperty.values()) {
        for (int value : area.get(property)) {
          // A hack may have made the table longer.
          if (value >= property.choices()) {
            findings.add(
                Finding.warning(
                    key.path(),
                    "its %s is %s, and the game's own end at %s"
                        .formatted(
                            property,
                            Numbers.hex(value, 2),
                            Numbers.hex(property.choices() - 1, 2))));
          }
        }
      }
      return findings;
    }
  }
}
