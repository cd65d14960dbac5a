package z3ed.testkit;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import z3ed.api.Names;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Game;
import z3ed.api.rom.Rom;
import z3ed.api.rom.RomCodec;
import z3ed.api.rom.Transaction;
import z3ed.api.rom.Usage;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Draft;
import z3ed.workspace.WorkingCopy;
import z3ed.workspace.image.Codecs;
import z3ed.workspace.image.Validation;
import z3ed.workspace.merge.Comparison;
import z3ed.workspace.space.SpaceRules;

/// Codecs on the real transactions, allocator and diff, with no framework and no file.
public final class Bench {
  /// Takes every image as it comes, and keeps the allocator off the places of the moved tile
  /// tables.
  static final Game ANY_GAME =
      new Game() {
        @Override
        public void requireSupported(RomBytes rom) {}

        @Override
        public Ranges reserved(RomBytes rom) {
          return Ranges.of(new Range(0x1E8000, 0x200000));
        }

        @Override
        public Optional<String> savedBy(RomBytes rom) {
          return Optional.empty();
        }

        @Override
        public Set<String> foreignTraits(RomBytes rom) {
          return Set.of();
        }
      };

  private final Codecs codecs;

  public Bench(RomCodec<?>... codecs) {
    this.codecs = new Codecs(List.of(codecs), ANY_GAME);
  }

  /// Those of the bundles and plugins on the class path.
  public static List<RomCodec<?>> codecsOnClassPath() {
    return ClassPath.services().stream()
        .filter(RomCodec.class::isInstance)
        .<RomCodec<?>>map(RomCodec.class::cast)
        .toList();
  }

  public Rom open(RomBytes rom) {
    return codecs.open(rom);
  }

  public Draft draft(RomBytes rom, boolean mayExpand) {
    return new WorkingCopy(
        codecs.open(rom), new SpaceRules(mayExpand, false, Ranges.NONE), Names.NONE);
  }

  /// The ROM after one verified transaction.
  public RomBytes edit(RomBytes rom, Consumer<Transaction> change) {
    Draft draft = draft(rom, true);
    change.accept(draft);
    return draft.finish();
  }

  public List<Change> diff(RomBytes before, RomBytes after) {
    return new Comparison(codecs.open(before), codecs.open(after)).changes(Names.NONE);
  }

  Ranges claims(RomBytes rom, Class<? extends Record> type) {
    return codecs.open(rom).part(type).claims();
  }

  List<Usage> usage(RomBytes rom, Class<? extends Record> type) {
    return codecs.open(rom).part(type).usage();
  }

  public List<Finding> validate(RomBytes rom) {
    return Validation.of(codecs.open(rom));
  }
}
