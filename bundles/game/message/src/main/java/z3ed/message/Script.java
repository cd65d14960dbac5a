package z3ed.message;

import java.util.ArrayList;
import java.util.List;
import z3ed.api.Bytes;
import z3ed.api.UserError;
import z3ed.api.rom.Scalar;

/// Characters and commands, with dictionary words spelled out. As text it has yaze's bracket codes.
public record Script(Bytes codes) implements Scalar {
  public static final Script EMPTY = new Script(Bytes.EMPTY);

  public Script {
    int at = 0;
    while (at < codes.size() && codes.u8(at) < Codes.END) {
      at += Codes.length(codes.u8(at));
    }
    if (at != codes.size()) {
      throw new UserError("the codes of a message are characters and whole commands");
    }
  }

  /// Reads one line of text. Throws [UserError] for the first thing that the game has no code for.
  public static Script parse(String text) {
    return Transcriber.read(
        text,
        _ -> {
          throw new UserError("a dictionary word must be spelled out here");
        },
        (column, fault) -> {
          throw UserError.usage("column %d: %s".formatted(column, fault));
        });
  }

  public boolean isEmpty() {
    return codes.size() == 0;
  }

  /// Receives a code, and its argument or 0.
  @FunctionalInterface
  public interface Visitor {
    void visit(int code, int argument);
  }

  public void forEach(Visitor visitor) {
    for (int at = 0; at < codes.size(); ) {
      int code = codes.u8(at++);
      visitor.visit(code, Codes.length(code) == 2 ? codes.u8(at++) : 0);
    }
  }

  /// Cut before each `[1]`, `[2]`, `[3]` and `[V]`. None is empty.
  public List<Script> lines() {
    var lines = new ArrayList<Script>();
    int start = 0;
    for (int at = 0; at < codes.size(); ) {
      at += Codes.length(codes.u8(at));
      if (at == codes.size() || Codes.startsLine(codes.u8(at))) {
        lines.add(new Script(codes.slice(start, at - start)));
        start = at;
      }
    }
    return lines;
  }

  /// On one line, and without the commands that print nothing.
  public String words() {
    var text = new StringBuilder();
    forEach((code, argument) ->
        text.append(
            Codes.prints(code) ? Codes.spell(code, argument) : Codes.startsLine(code) ? " " : ""));
    return text.toString().replace("[...]", "...").replaceAll(" +", " ").strip();
  }

  @Override
  public String toString() {
    var text = new StringBuilder();
    forEach((code, argument) -> text.append(Codes.spell(code, argument)));
    return text.toString();
  }
}
