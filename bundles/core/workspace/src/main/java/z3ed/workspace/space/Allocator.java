package z3ed.workspace.space;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.rom.Header;
import z3ed.api.rom.Pool;
import z3ed.api.rom.Rats;
import z3ed.api.rom.RomWriter;
import z3ed.workspace.image.Image;
import z3ed.workspace.image.Part;

/// The [RomWriter] for one codec's write. It holds the new image, and knows which of its bytes the
/// codec may touch.
public final class Allocator implements RomWriter {
  private final Image before;
  private final Part<?> owner;
  private final SpaceRules rules;
  private final Consumer<String> notes;

  /// What must not be reused or blanked: other codecs' data, other tools' blocks, the hack's own.
  private final Ranges pinned;

  private byte[] image;
  private Ranges writable;
  private Ranges released = Ranges.NONE;
  private @Nullable ExpandedSpace expanded;

  public Allocator(Image before, Part<?> part, SpaceRules rules, Consumer<String> notes) {
    this.before = before;
    this.owner = part;
    this.rules = rules;
    this.notes = notes;
    Ranges others = before.claims(other -> !other.equals(part));
    var foreign = before.tags().stream().filter(tag -> !tag.ours()).map(Rats::block).toList();
    // Where two codecs claim expanded space, nothing says whose pointer is the damaged one.
    Ranges disputed = before.disputed().minus(new Range(0, RomBytes.MIB));
    pinned = others.plus(disputed).plus(rules.fenced()).plus(Ranges.of(foreign));
    writable = part.claims().minus(disputed);
    image = before.bytes().toArray();
  }

  /// With a right checksum. Nothing can be written afterwards.
  public RomBytes result() {
    RomBytes result = RomBytes.withChecksum(image);
    image = new byte[0];
    return result;
  }

  @Override
  public void write(int offset, Bytes bytes) {
    var range = Range.sized(offset, bytes.size());
    if (!writable.contains(range)) {
      throw owner.unsafe("would be written over %s, which is not theirs".formatted(range));
    }
    bytes.copyTo(image, offset);
  }

  @Override
  public List<Integer> store(Pool pool, List<Pool.Block> blocks) {
    return new Placement(this, pool, blocks).run();
  }

  @Override
  public void release(Range range) {
    vacate(Ranges.of(range));
  }

  @Override
  public int move(String name, Bytes table, int home) {
    var place = Range.sized(home, table.size());
    boolean blank = Ranges.of(place).minus(released).runs().stream().allMatch(this::isUnused);
    if (blank && (place.end() <= image.length || mayGrow())) {
      if (place.end() > image.length) {
        grow();
      }
      occupy(home, table);
      return home;
    }
    int offset = allocate(table, true).orElseThrow(() -> noRoom(name, table.size(), 0));
    departFromEditors(
        "the %s at %s, because %s is taken".formatted(name, Numbers.hex(offset, 6), place));
    return offset;
  }

  @Override
  public void announceMove(String name, int offset) {
    note("The %s move to %s.".formatted(name, Numbers.hex(offset, 6)));
  }

  @Override
  public void departFromEditors(String what) {
    Optional<String> editor = before.codecs().requireGame().savedBy(before.bytes());
    if (editor.isPresent() && !rules.force()) {
      throw new UserError(
              "%s has saved this ROM, and would misread it with %s".formatted(editor.get(), what))
          .hint(
              "nothing was written; --force goes ahead, for a ROM that will not be opened in %s again"
                  .formatted(editor.get()));
    }
    note("Other editors, such as ZScream, will misread this ROM: it now has %s.".formatted(what));
  }

  private boolean isUnused(Range range) {
    return before.bytes().isBlank(range)
        && !inUse().overlaps(range)
        && before.tags().stream().noneMatch(tag -> Ranges.of(tag.block()).overlaps(range));
  }

  void note(String text) {
    notes.accept(text);
  }

  RomBytes before() {
    return before.bytes();
  }

  Ranges inUse() {
    return writable.plus(pinned);
  }

  /// What this write has given up so far.
  Ranges released() {
    return released;
  }

  boolean isPinned(Range range) {
    return pinned.overlaps(range);
  }

  /// Blanks what it can of `ranges`, with any tag of ours around it, and returns what is now free.
  Ranges vacate(Ranges ranges) {
    Ranges freed = ranges.intersect(writable).minus(pinned);
    for (Rats tag : before.tags()) {
      Range block = tag.block();
      if (tag.ours()
          && block.size() > Rats.OVERHEAD
          && freed.contains(new Range(block.start() + Rats.OVERHEAD, block.end()))
          && !pinned.overlaps(block)) {
        freed = freed.plus(block);
        expanded().giveBack(block);
      }
    }
    for (Range run : ExpandedSpace.byBank(freed)) {
      Arrays.fill(
          image,
          run.start(),
          run.end(),
          (byte) (run.start() < RomBytes.MIB ? 0xFF : expanded().padding(run.start())));
    }
    writable = writable.minus(freed);
    released = released.plus(freed);
    return freed;
  }

  /// Writes to bytes that are known to be free.
  void occupy(int offset, Bytes content) {
    var range = Range.sized(offset, content.size());
    if (range.end() > RomBytes.MIB) {
      expanded().take(range);
    }
    writable = writable.plus(range);
    released = released.minus(range);
    content.copyTo(image, offset);
  }

  /// Stores `content` in a tagged block of expanded space, growing the ROM only as a `lastResort`.
  OptionalInt allocate(Bytes content, boolean lastResort) {
    Bytes block = Rats.tag(content.size()).concat(content);
    Optional<Range> place = expanded().find(block.size(), image.length);
    if (place.isEmpty() && lastResort && mayGrow()) {
      grow();
      place = expanded().find(block.size(), image.length);
    }
    if (place.isEmpty()) {
      return OptionalInt.empty();
    }
    occupy(place.get().start(), block);
    return OptionalInt.of(place.get().start() + Rats.OVERHEAD);
  }

  UserError noRoom(String name, int needed, int freeInRegions) {
    int free = freeInRegions + expanded().freeWithin(image.length);
    var error =
        new UserError(
            "no room for the %s: %s needed, %d free%s"
                .formatted(
                    name,
                    Numbers.count(needed, "byte"),
                    free,
                    free < needed ? "" : " but not in one usable piece"));
    if (image.length < ExpandedSpace.GROWN && !rules.mayExpand()) {
      return error.hint("nothing was written; without --no-expand the ROM may grow to 2 MiB");
    }
    return error.hint("nothing was written; see `z3ed rom space`, and `z3ed rom expand --size 4M`");
  }

  /// For a pool that cannot leave its regions. `more` is what its blocks have grown by.
  static UserError regionsFull(String name, int more, int free) {
    return new UserError(
            "no room for the %s: %s needed, %d free%s"
                .formatted(
                    name,
                    Numbers.count(more, "more byte"),
                    free,
                    free < more ? "" : " but not in one usable piece"))
        .hint(
            "nothing was written; the game cannot read them from anywhere else, so remove some first");
  }

  boolean mayGrow() {
    return rules.mayExpand() && image.length < ExpandedSpace.GROWN;
  }

  private void grow() {
    image = grown(Bytes.copyOf(image), ExpandedSpace.GROWN).toArray();
  }

  /// `rom` padded with zeros to `size`, with a size byte to match.
  public static RomBytes grown(Bytes rom, int size) {
    return RomBytes.of(rom.resized(size))
        .with(Header.SIZE_BYTE.start(), Bytes.of(Header.sizeByteFor(size)));
  }

  private ExpandedSpace expanded() {
    if (expanded == null) {
      expanded = new ExpandedSpace(before, rules.fenced());
    }
    return expanded;
  }
}
