package z3ed.rom;

import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import z3ed.api.Numbers;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.Service;
import z3ed.api.UserError;
import z3ed.api.rom.Game;
import z3ed.api.rom.Header;

/// Tells the core which images the codecs may touch, and where other editors write.
@Service(Game.class)
public final class LinkToThePast implements Game {
  /// ZScream's and yaze's fixed places. `docs/reference/rom-format.md` says what each is for.
  private static final Ranges EDITORS =
      Ranges.of(
          new Range(0x108000, 0x118000),
          new Range(0x120000, 0x150000),
          new Range(0x160000, 0x168000),
          new Range(0x1E8000, 0x200000));

  /// It fills bank after bank from here, and grows a ROM to 1.5 MiB.
  private static final Range HYRULE_MAGIC = new Range(0x100000, 0x180000);

  @Override
  public void requireSupported(RomBytes rom) {
    Layout layout = Layout.of(rom);
    if (layout == Layout.US) {
      return;
    }
    String what;
    if (layout != Layout.UNKNOWN) {
      what = "this is the %s version (region: %s)".formatted(layout.title, Layout.region(rom));
    } else if (rom.size() < RomBytes.MIB) {
      what =
          "this ROM has only %s, so it is cut short or another game"
              .formatted(Numbers.size(rom.size()));
    } else {
      what =
          "'%s' (region: %s) has an unknown layout"
              .formatted(new Header(rom).title(), Layout.region(rom));
    }
    throw new UserError(what + "; z3ed reads and edits only the US version of A Link to the Past");
  }

  @Override
  public Optional<String> cleanRelease(int size, String crc32) {
    return Layout.cleanRelease(size, crc32);
  }

  @Override
  public Ranges reserved(RomBytes rom) {
    return Trait.of(rom).contains(Trait.HYRULE_MAGIC) ? EDITORS.plus(HYRULE_MAGIC) : EDITORS;
  }

  @Override
  public Optional<String> savedBy(RomBytes rom) {
    boolean signs =
        Trait.of(rom).stream()
            .anyMatch(trait -> trait != Trait.HYRULE_MAGIC && trait != Trait.TILE32_MOVED);
    return signs ? Optional.of("ZScream") : Optional.empty();
  }

  @Override
  public Set<String> foreignTraits(RomBytes rom) {
    // z3ed expands the tile32 tables itself, and does so again in a merge that needs it.
    return Trait.of(rom).stream()
        .filter(trait -> trait != Trait.TILE32_MOVED)
        .map(trait -> trait.title)
        .collect(Collectors.toCollection(TreeSet::new));
  }
}
