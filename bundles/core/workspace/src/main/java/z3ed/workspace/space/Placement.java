package z3ed.workspace.space;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.rom.Pool;
import z3ed.api.rom.Rats;

/// Finds places for a pool's changed blocks, disturbing as little as it can.
final class Placement {
  /// Bytes that move as one, and the blocks that lie in them: index to offset within.
  private record Piece(Bytes content, Map<Integer, Integer> blocks) {
    int size() {
      return content.size();
    }
  }

  private record Placed(Piece piece, int offset) {}

  private final Allocator space;
  private final RomBytes rom;
  private final Pool pool;
  private final List<Pool.Block> blocks;
  private final Integer[] offsets;

  /// Blocks that keep their content: index to the bytes that hold it.
  private final Map<Integer, Range> kept = new LinkedHashMap<>();

  Placement(Allocator space, Pool pool, List<Pool.Block> blocks) {
    this.space = space;
    this.rom = space.before();
    this.pool = pool;
    this.blocks = blocks;
    offsets = new Integer[blocks.size()];
  }

  List<Integer> run() {
    List<Piece> waiting = sortOut();
    int wanted = waiting.stream().mapToInt(Piece::size).sum();
    Ranges used = Ranges.of(blocks.stream().map(Pool.Block::at).toList());
    Ranges given = space.released().intersect(pool.regions());
    Ranges gaps = pool.gaps(rom, used.plus(given)).plus(given).minus(space.inUse());
    Ranges vacated = space.vacate(used.minus(Ranges.of(kept.values())));
    Ranges room = gaps.plus(vacated.intersect(pool.regions()));

    // Places in the regions are only pencilled in, as repacking may yet change them.
    var pencilled = new ArrayList<Placed>();
    waiting = inOwnBytes(waiting, vacated, pencilled);
    waiting = inGaps(waiting, room, pencilled);
    waiting = inExpandedSpace(waiting, false);
    if (waiting.isEmpty() || !repack(waiting, pencilled, room)) {
      if (!waiting.isEmpty() && pool.reach() == Pool.Reach.REGIONS) {
        throw Allocator.regionsFull(pool.name(), wanted - room.minus(gaps).size(), gaps.size());
      }
      pencilled.forEach(this::write);
      waiting = inExpandedSpace(waiting, true);
      if (!waiting.isEmpty()) {
        int needed = waiting.stream().mapToInt(Piece::size).sum();
        throw space.noRoom(pool.name(), needed, room.minus(space.inUse()).size());
      }
    }
    return List.of(offsets);
  }

  /// Fills [#kept] and returns the new contents, longest first. Equal contents are stored once.
  private List<Piece> sortOut() {
    var pieces = new LinkedHashMap<Bytes, Piece>();
    for (int i = 0; i < blocks.size(); i++) {
      Pool.Block block = blocks.get(i);
      Bytes content = block.content();
      if (content == null) {
        kept.put(i, block.at());
      } else {
        pieces
            .computeIfAbsent(content, _ -> new Piece(content, new LinkedHashMap<>()))
            .blocks()
            .put(i, 0);
      }
    }
    var waiting = new ArrayList<Piece>();
    for (Piece piece : pieces.values()) {
      kept.values().stream()
          .filter(at -> at.size() == piece.size() && rom.has(at.start(), piece.content()))
          .findFirst()
          .ifPresentOrElse(
              twin -> piece.blocks().keySet().forEach(i -> kept.put(i, twin)),
              () -> waiting.add(piece));
    }
    kept.forEach((i, at) -> offsets[i] = at.start());
    waiting.sort(Comparator.comparingInt(Piece::size).reversed());
    return waiting;
  }

  private List<Piece> inOwnBytes(List<Piece> waiting, Ranges vacated, List<Placed> pencilled) {
    var left = new ArrayList<Piece>();
    for (Piece piece : waiting) {
      Range own = blocks.get(piece.blocks().keySet().iterator().next()).at();
      var place = Range.sized(own.start(), piece.size());
      if (piece.size() > own.size() || !vacated.contains(place)) {
        left.add(piece);
        continue;
      }
      vacated = vacated.minus(place);
      if (pool.regions().contains(place)) {
        pencilled.add(new Placed(piece, own.start()));
      } else {
        if (Rats.isOurs(rom, own)
            && vacated.contains(Range.sized(own.start() - Rats.OVERHEAD, Rats.OVERHEAD))) {
          space.occupy(own.start() - Rats.OVERHEAD, Rats.tag(piece.size()));
        }
        write(new Placed(piece, own.start()));
      }
    }
    return left;
  }

  private List<Piece> inGaps(List<Piece> waiting, Ranges room, List<Placed> pencilled) {
    var taken = pencilled.stream().map(p -> Range.sized(p.offset(), p.piece().size())).toList();
    return fill(
        room.minus(Ranges.of(taken)), waiting, Comparator.comparingInt(Range::size), pencilled);
  }

  /// Puts each piece at the start of the `best` run that holds it, and returns those left over.
  private List<Piece> fill(
      Ranges room, List<Piece> pieces, Comparator<Range> best, List<Placed> placed) {
    var runs =
        new ArrayList<>(
            pool.reach() == Pool.Reach.ONE_BANK ? ExpandedSpace.byBank(room) : room.runs());
    var left = new ArrayList<Piece>();
    for (Piece piece : pieces) {
      Optional<Range> run = runs.stream().filter(r -> r.size() >= piece.size()).min(best);
      if (run.isEmpty()) {
        left.add(piece);
      } else {
        placed.add(new Placed(piece, run.get().start()));
        runs.set(
            runs.indexOf(run.get()), new Range(run.get().start() + piece.size(), run.get().end()));
      }
    }
    return left;
  }

  private List<Piece> inExpandedSpace(List<Piece> waiting, boolean lastResort) {
    if (pool.reach() == Pool.Reach.REGIONS) {
      return waiting;
    }
    var left = new ArrayList<Piece>();
    for (Piece piece : waiting) {
      space
          .allocate(piece.content(), lastResort)
          .ifPresentOrElse(offset -> point(new Placed(piece, offset)), () -> left.add(piece));
    }
    return left;
  }

  /// Closes up the gaps in the regions. If that is not enough, the kept blocks are shrunk too.
  private boolean repack(List<Piece> waiting, List<Placed> pencilled, Ranges room) {
    List<Placed> movable = movable();
    Ranges moving =
        Ranges.of(movable.stream().map(p -> Range.sized(p.offset(), p.piece().size())).toList());
    Predicate<List<Piece>> packs = pieces -> pack(pieces, room, moving);
    if (packs.test(inOrder(movable, pencilled, waiting))) {
      return true;
    }
    List<Placed> shrunk =
        movable.parallelStream()
            .map(p -> new Placed(rewritten(p.piece(), pool.shrink()), p.offset()))
            .toList();
    List<Piece> pieces = inOrder(shrunk, pencilled, waiting);
    return packs.test(pieces) || squeeze(pieces, packs);
  }

  private static List<Piece> inOrder(
      List<Placed> staying, List<Placed> pencilled, List<Piece> waiting) {
    Stream<Placed> placed =
        Stream.concat(staying.stream(), pencilled.stream())
            .sorted(Comparator.comparingInt(Placed::offset));
    return Stream.concat(placed.map(Placed::piece), waiting.stream()).toList();
  }

  private boolean pack(List<Piece> pieces, Ranges room, Ranges moving) {
    var placed = new ArrayList<Placed>();
    if (!fill(room.plus(moving), pieces, Comparator.comparingInt(Range::start), placed).isEmpty()) {
      return false;
    }
    space.vacate(moving);
    placed.forEach(this::write);
    space.note(
        "The %s are repacked to make room. Only what is listed changes in content."
            .formatted(pool.name()));
    return true;
  }

  /// Where growing the ROM cannot help, squeezes one piece after another, the greatest gain first.
  private boolean squeeze(List<Piece> pieces, Predicate<List<Piece>> packs) {
    Pool.Squeeze squeeze = pool.squeeze();
    if (squeeze == null || (space.mayGrow() && pool.reach() != Pool.Reach.REGIONS)) {
      return false;
    }
    List<Piece> tight = pieces.parallelStream().map(p -> rewritten(p, squeeze.rewrite())).toList();
    var chosen = new ArrayList<>(pieces);
    Comparator<Integer> gain =
        Comparator.comparingInt(i -> tight.get(i).size() - pieces.get(i).size());
    for (int i : IntStream.range(0, pieces.size()).boxed().sorted(gain).toList()) {
      chosen.set(i, tight.get(i));
      if (packs.test(chosen)) {
        space.note(squeeze.drawback());
        return true;
      }
    }
    return false;
  }

  /// The kept blocks that may move. Those that share bytes move together.
  private List<Placed> movable() {
    var byStart = new ArrayList<>(kept.entrySet());
    byStart.sort(Comparator.comparingInt(block -> block.getValue().start()));
    var movable = new ArrayList<Placed>();
    for (int next = 0; next < byStart.size(); ) {
      Range whole = byStart.get(next).getValue();
      var members = new LinkedHashMap<Integer, Integer>();
      do {
        Range at = byStart.get(next).getValue();
        members.put(byStart.get(next).getKey(), at.start() - whole.start());
        whole = new Range(whole.start(), Math.max(whole.end(), at.end()));
      } while (++next < byStart.size() && byStart.get(next).getValue().start() < whole.end());
      if (pool.regions().contains(whole) && !space.isPinned(whole)) {
        movable.add(new Placed(new Piece(rom.slice(whole), members), whole.start()));
      }
    }
    return movable;
  }

  /// The piece as `rewrite` makes it, if that is shorter. Blocks that overlap only in part stay as
  /// they are.
  private Piece rewritten(Piece piece, UnaryOperator<Bytes> rewrite) {
    if (piece.blocks().keySet().stream()
        .map(kept::get)
        .anyMatch(at -> at != null && at.size() != piece.size())) {
      return piece;
    }
    Bytes tight = rewrite.apply(piece.content());
    return tight.size() < piece.size() ? new Piece(tight, piece.blocks()) : piece;
  }

  private void write(Placed placed) {
    space.occupy(placed.offset(), placed.piece().content());
    point(placed);
  }

  private void point(Placed placed) {
    placed.piece().blocks().forEach((i, within) -> offsets[i] = placed.offset() + within);
  }
}
