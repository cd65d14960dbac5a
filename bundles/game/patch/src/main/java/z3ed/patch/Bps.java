package z3ed.patch;

import java.io.ByteArrayOutputStream;
import java.util.function.Consumer;
import z3ed.api.Bytes;
import z3ed.api.store.Recipe;
import z3ed.api.store.Recipe.FromSource;
import z3ed.api.store.Recipe.FromTarget;
import z3ed.api.store.Recipe.Literal;
import z3ed.api.store.Recipe.Piece;
import z3ed.api.store.Recipe.Same;

/// byuu's BPS: a [Recipe], written down. Each piece starts with a number that holds its kind in the
/// low two bits and its length, less one, above them. A copy then says how far it starts from the
/// end of the last copy of its kind, with the sign in the low bit.
public final class Bps extends CheckedPatch {
  static final Bytes MAGIC = Bytes.utf8("BPS1");

  private static final int SAME = 0;
  private static final int LITERAL = 1;
  private static final int FROM_SOURCE = 2;
  private static final int FROM_TARGET = 3;

  private final Bytes metadata;
  private final PatchReader pieces;

  Bps(Bytes content) {
    super(content);
    pieces = body();
    metadata = pieces.bytes(pieces.number());
  }

  /// The patch from `source` to `target`. What has only moved is a reference.
  public static Bytes create(Bytes source, Bytes target) {
    var out = new ByteArrayOutputStream();
    out.writeBytes(MAGIC.toArray());
    number(out, source.size());
    number(out, target.size());
    number(out, 0);
    int inSource = 0;
    int inTarget = 0;
    for (Piece piece : Recipe.between(source, target).pieces()) {
      int action = (piece.length() - 1) << 2;
      switch (piece) {
        case Same _ -> number(out, action | SAME);
        case Literal(Bytes bytes) -> {
          number(out, action | LITERAL);
          out.writeBytes(bytes.toArray());
        }
        case FromSource(int offset, int length) -> {
          copy(out, action | FROM_SOURCE, offset - inSource);
          inSource = offset + length;
        }
        case FromTarget(int offset, int length) -> {
          copy(out, action | FROM_TARGET, offset - inTarget);
          inTarget = offset + length;
        }
      }
    }
    return withFooter(Bytes.copyOf(out.toByteArray()), source, target);
  }

  private static void copy(ByteArrayOutputStream out, int action, int distance) {
    number(out, action);
    number(out, (Math.abs(distance) << 1) | (distance < 0 ? 1 : 0));
  }

  private static void number(ByteArrayOutputStream out, int value) {
    for (; value >= 0x80; value = (value >> 7) - 1) {
      out.write(value & 0x7F);
    }
    out.write(value | 0x80);
  }

  @Override
  public String format() {
    return "BPS";
  }

  /// Whatever its author put there, which is usually nothing.
  public Bytes metadata() {
    return metadata;
  }

  /// Needs no source. Throws [UserError] unless the pieces make exactly the target's size.
  public void forEachPiece(Consumer<Piece> consumer) {
    PatchReader in = pieces.rest();
    long inSource = 0;
    long inTarget = 0;
    int at = 0;
    while (in.remaining() > 0) {
      long action = in.number();
      if (action >> 2 >= target().size() - at) {
        throw PatchReader.damaged("it writes past the end of its result");
      }
      int length = (int) (action >> 2) + 1;
      switch ((int) action & 3) {
        case SAME -> {
          requireInSource(at, length);
          consumer.accept(new Same(length));
        }
        case LITERAL -> consumer.accept(new Literal(in.bytes(length)));
        case FROM_SOURCE -> {
          inSource += distance(in);
          requireInSource(inSource, length);
          consumer.accept(new FromSource((int) inSource, length));
          inSource += length;
        }
        default -> {
          inTarget += distance(in);
          if (inTarget < 0 || inTarget >= at) {
            throw PatchReader.damaged("it copies bytes that it has not written yet");
          }
          consumer.accept(new FromTarget((int) inTarget, length));
          inTarget += length;
        }
      }
      at += length;
    }
    if (at < target().size()) {
      throw PatchReader.damaged("it ends before its result is whole");
    }
  }

  private static long distance(PatchReader in) {
    long number = in.number();
    return number % 2 == 0 ? number / 2 : -(number / 2);
  }

  private void requireInSource(long offset, int length) {
    if (offset < 0 || offset + length > source().size()) {
      throw PatchReader.damaged("it reads outside its source");
    }
  }

  @Override
  Bytes makeTarget(Bytes from) {
    var made = new Recipe.Target(from, target().size());
    forEachPiece(made::add);
    return made.bytes();
  }
}
