package z3ed.api.store;

import java.util.List;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.UserError;

/// How to make a target from a source: pieces that are laid end to end. What the source already
/// holds is referred to, so a recipe carries only what is new.
public record Recipe(List<Piece> pieces) {
  public Recipe {
    pieces = List.copyOf(pieces);
  }

  /// The next `length` bytes of the target.
  public sealed interface Piece {
    int length();
  }

  /// What the source has at the same place.
  public record Same(int length) implements Piece {}

  /// What the source has at `offset`.
  public record FromSource(int offset, int length) implements Piece {}

  /// What the target has at `offset`, which is earlier. It may run on into its own output, and so
  /// repeat.
  public record FromTarget(int offset, int length) implements Piece {}

  public record Literal(Bytes bytes) implements Piece {
    @Override
    public int length() {
      return bytes.size();
    }
  }

  /// A short recipe, and the same one every time. Copies may be as short as three bytes.
  public static Recipe between(Bytes source, Bytes target) {
    return new Recipe(new CopyFinder(source, target).pieces());
  }

  /// A target being made, for pieces that come one at a time.
  public static final class Target {
    private final Bytes source;
    private final byte[] made;
    private int at;

    public Target(Bytes source, int size) {
      this.source = source;
      made = new byte[size];
    }

    /// Throws [UserError] for a piece that reads what is not there, or does not fit.
    public void add(Piece piece) {
      if (piece.length() > made.length - at) {
        throw new UserError("a piece runs past the end of the result");
      }
      switch (piece) {
        case Same(int length) -> source.copyTo(made, at, Range.sized(at, length));
        case FromSource(int offset, int length) ->
            source.copyTo(made, at, Range.sized(offset, length));
        case FromTarget(int offset, int length) -> repeat(offset, at + length);
        case Literal(Bytes bytes) -> bytes.copyTo(made, at);
      }
      at += piece.length();
    }

    private void repeat(int offset, int end) {
      if (offset < 0 || offset >= at) {
        throw new UserError("a piece copies bytes that have not been written yet");
      }
      // Each round doubles what can be copied at once.
      for (int to = at; to < end; to += to - offset) {
        System.arraycopy(made, offset, made, to, Math.min(to - offset, end - to));
      }
    }

    public Bytes bytes() {
      return Bytes.copyOf(made);
    }
  }
}
