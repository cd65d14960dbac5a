package z3ed.chat;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.io.Writer;
import z3ed.api.Text;
import z3ed.api.command.Streams;
import z3ed.chat.api.Audience;
import z3ed.chat.api.Remark;

/// A conversation as plain lines: replies on standard output as they come, and trouble on standard
/// error.
final class Printer implements Audience {
  private final PrintWriter out;
  private final PrintWriter err;
  private final boolean echoes;
  private boolean speaking;
  private boolean midLine;

  /// @param quiet whether standard output is kept for one JSON object
  /// @param echoes whether messages are printed too, as nobody has seen them typed
  Printer(Streams streams, boolean quiet, boolean echoes) {
    out =
        quiet ? new PrintWriter(Writer.nullWriter()) : new PrintWriter(streams.out(), false, UTF_8);
    err = new PrintWriter(streams.err(), false, UTF_8);
    this.echoes = echoes;
  }

  @Override
  public void piece(String text) {
    String shown = Audience.safe(speaking ? text : text.stripLeading());
    if (!shown.isEmpty()) {
      speaking = true;
      midLine = !shown.endsWith("\n");
      out.append(shown).flush();
    }
  }

  @Override
  public void hear(Remark remark) {
    out.append(midLine ? "\n" : "").flush();
    midLine = false;
    speaking = false;
    String text = Audience.safe(remark.text());
    switch (remark.kind()) {
      case AGENT, RESULT -> {}
      case USER -> out.append(echoes ? "You: " + Text.oneLine(text) + "\n" : "").flush();
      case CALL -> print(out, "> " + Text.oneLine(text));
      case REFUSAL -> print(out, "  failed: " + Text.oneLine(text.replaceFirst("^error: ", "")));
      case QUESTION -> print(out, "The model asks: " + Text.oneLine(text));
      case OUTPUT, NOTE, PROPOSAL -> print(out, text);
      case WARNING -> print(err, "warning: " + Text.oneLine(text));
      case ERROR -> print(err, "error: " + text);
    }
  }

  /// For the person at the terminal, and not for a file that the replies go to.
  void aside(String text) {
    err.append(text).flush();
  }

  /// Whether the replies no longer arrive, as when the reader of a pipe has left.
  boolean isUnheard() {
    return out.checkError();
  }

  private static void print(PrintWriter to, String line) {
    to.append(line).append('\n').flush();
  }
}
