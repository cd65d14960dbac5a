package z3ed.graphics.codec;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.IntStream;
import org.osgi.service.component.annotations.Component;
import z3ed.api.Bytes;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.SnesAddress;
import z3ed.api.UserError;
import z3ed.api.rom.Decoded;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Key;
import z3ed.api.rom.Pool;
import z3ed.api.rom.RomCodec;
import z3ed.api.rom.RomWriter;
import z3ed.api.rom.Usage;
import z3ed.graphics.Compression;
import z3ed.graphics.Sheet;

/// The graphics sheets. Three parallel tables hold the bank, high and low byte of their addresses.
@Component(service = RomCodec.class)
public final class SheetCodec implements RomCodec<Sheet> {
  /// The operands that lead to the tables of low, high and bank bytes.
  private static final List<Integer> OPERANDS = List.of(0x00679A, 0x006795, 0x006790);

  /// Graphics are free to cross a bank boundary.
  private static final Ranges REGION = Ranges.of(new Range(0x08B800, 0x0C4000));

  @Override
  public String name() {
    return "graphics sheets";
  }

  @Override
  public Class<Sheet> type() {
    return Sheet.class;
  }

  @Override
  public String title(Key<Sheet> key, Names names) {
    return "sheet " + names.describe("graphics", key.id(), 2);
  }

  @Override
  public Decoded<Sheet> open(RomBytes rom) {
    return new Sheets(rom, OPERANDS.stream().map(operand -> rom.follow(operand, 0)).toList());
  }

  private static boolean isCompressed(int id) {
    return id < 0x73 || id > 0x7E;
  }

  private static int planarSize(int id) {
    return Sheet.bitsPerPixel(id) == 2 ? 0x800 : 0x600;
  }

  private record Sheets(RomBytes rom, List<Integer> tables) implements Decoded<Sheet> {
    @Override
    public List<Key<Sheet>> keys() {
      return Key.upTo(Sheet.COUNT, Sheet::key);
    }

    @Override
    public Sheet read(Key<Sheet> key) {
      int id = Numbers.within("a sheet", key.id(), 0, Sheet.COUNT - 1);
      Bytes stored = rom.slice(place(id));
      return Sheet.fromPlanar(
          isCompressed(id) ? Compression.GRAPHICS.decode(stored, 0, planarSize(id)).data() : stored,
          Sheet.bitsPerPixel(id));
    }

    private Range place(int id) {
      try {
        int address =
            rom.u8(tables.get(0) + id)
                | (rom.u8(tables.get(1) + id) << 8)
                | (rom.u8(tables.get(2) + id) << 16);
        var plain = Range.sized(new SnesAddress(address).offset(), planarSize(id));
        if (isCompressed(id)) {
          return Compression.GRAPHICS.measure(rom, plain.start(), plain.size());
        }
        // It throws if the sheet runs past the end of the file.
        var _ = rom.u8(plain.end() - 1);
        return plain;
      } catch (UserError e) {
        throw e.in("sheet " + Numbers.hex(id, 2));
      }
    }

    private Ranges stored() {
      return Ranges.of(IntStream.range(0, Sheet.COUNT).mapToObj(this::place).toList());
    }

    @Override
    public Ranges claims() {
      return stored()
          .plus(Ranges.of(tables.stream().map(table -> Range.sized(table, Sheet.COUNT)).toList()));
    }

    @Override
    public void write(SortedMap<Key<Sheet>, Sheet> changed, RomWriter out) {
      var planar = new HashMap<Integer, Bytes>();
      changed.forEach((key, sheet) -> planar.put(key.id(), planar(key.id(), sheet)));
      var blocks = new ArrayList<Pool.Block>();
      for (int id = 0; id < Sheet.COUNT; id++) {
        Bytes content = planar.get(id);
        Range stored = place(id);
        if (isCompressed(id)) {
          blocks.add(
              new Pool.Block(
                  stored, content == null ? null : Compression.GRAPHICS.encode(content)));
        } else if (content != null) {
          // The game reads some of these as one block, so they never move.
          out.write(stored.start(), content);
        }
      }
      Iterator<Integer> offsets = out.store(pool(), blocks).iterator();
      Iterator<Pool.Block> before = blocks.iterator();
      for (int id = 0; id < Sheet.COUNT; id++) {
        if (isCompressed(id)) {
          point(id, before.next().at().start(), offsets.next(), out);
        }
      }
    }

    private void point(int id, int from, int to, RomWriter out) {
      Bytes address = SnesAddress.of(to).bytes();
      for (int i = 0; i < 3 && from != to; i++) {
        out.write(tables.get(i) + id, address.slice(i, 1));
      }
    }

    private static Bytes planar(int id, Sheet sheet) {
      int depth = Sheet.bitsPerPixel(Numbers.within("a sheet", id, 0, Sheet.COUNT - 1));
      Grid pixels = sheet.pixels();
      if (pixels.width() != Sheet.WIDTH
          || pixels.height() != Sheet.height(id)
          || pixels.max() >> depth != 0) {
        throw new UserError(
            "sheet %s must be %d x %d pixels with values below %d"
                .formatted(Numbers.hex(id, 2), Sheet.WIDTH, Sheet.height(id), 1 << depth));
      }
      return sheet.planar(depth);
    }

    private static Pool pool() {
      return new Pool("graphics sheets", REGION, Pool.Reach.ANYWHERE, Sheets::shrink);
    }

    /// A stream does not say which depth it is for, so it keeps all that the deeper one would read.
    private static Bytes shrink(Bytes stream) {
      try {
        return Compression.GRAPHICS.encode(Compression.GRAPHICS.decode(stream, 0, 0x800).data());
      } catch (UserError _) {
        return Compression.GRAPHICS.encode(Compression.GRAPHICS.decode(stream, 0, 0x600).data());
      }
    }

    @Override
    public List<Finding> checkAll() {
      return List.of();
    }

    @Override
    public List<Usage> usage() {
      return List.of(pool().usage(rom, stored()));
    }
  }
}
