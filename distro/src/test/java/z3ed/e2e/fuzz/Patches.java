package z3ed.e2e.fuzz;

import static z3ed.e2e.fuzz.Target.require;
import static z3ed.e2e.fuzz.Target.surely;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import z3ed.api.Bytes;
import z3ed.api.workspace.RomFile;
import z3ed.patch.Bps;
import z3ed.patch.Ips;
import z3ed.patch.Patch;

/// BPS, IPS and UPS. An input is a patch for one small file. Checksums are mended, or no change to
/// a patch would get past them.
final class Patches implements Target {
  private static final Bytes SOURCE = Bytes.generate(600, i -> i * i / 7);
  private static final int FOOTER = 12;

  /// Making patches for larger results would take most of the time.
  private static final int LARGEST_REMADE = 0x4000;

  @Override
  public List<Bytes> seeds() {
    var seeds = new ArrayList<Bytes>();
    for (Bytes result :
        List.of(
            SOURCE.slice(0, 300),
            SOURCE.slice(200, 400).concat(Bytes.utf8("EOF, and more")).concat(SOURCE),
            SOURCE.concat(Bytes.generate(400, i -> i < 200 ? 7 : i % 9)))) {
      seeds.add(Bps.create(SOURCE, result));
      seeds.add(Ips.create(SOURCE, result));
    }
    // z3ed writes no UPS. This has 600 bytes on each side, and flips a bit of the first.
    seeds.add(
        Bytes.join(
            List.of(
                Bytes.utf8("UPS1"),
                Bytes.of(0x58, 0x83, 0x58, 0x83, 0x80, 1, 0),
                crc(SOURCE),
                crc(Bytes.of(1).concat(Target.rest(SOURCE))),
                Bytes.words(0, 0))));
    return seeds;
  }

  @Override
  public void check(Bytes input) {
    // Any bytes are a result too.
    remake(input);

    Bytes made = Patch.parse(mended(input)).apply(SOURCE);
    require(made.size() <= RomFile.LIMIT, "a result is no larger than a ROM");
    if (made.size() <= LARGEST_REMADE) {
      remake(made);
    }
  }

  private static void remake(Bytes result) {
    for (Bytes patch : List.of(Bps.create(SOURCE, result), Ips.create(SOURCE, result))) {
      require(
          surely(() -> Patch.parse(patch).apply(SOURCE)).equals(result),
          "a patch gives its target");
    }
  }

  private static Bytes mended(Bytes patch) {
    int footer = patch.size() - FOOTER;
    if (footer < 0 || patch.has(0, Bytes.utf8("PATCH"))) {
      return patch;
    }
    Bytes checked = patch.slice(0, footer).concat(crc(SOURCE)).concat(patch.slice(footer + 4, 4));
    return checked.concat(crc(checked));
  }

  private static Bytes crc(Bytes file) {
    int crc = HexFormat.fromHexDigits(file.crc32());
    return Bytes.words(crc, crc >>> 16);
  }
}
