package z3ed.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Streams;

/// The caller's three streams. All that is printed passes here, and is made inert.
public final class Terminal {
  private final InputStream in;
  private final PrintStream out;
  private final PrintStream err;
  private final BufferedReader answers;

  private final BooleanSupplier hungUp;

  /// Who hears the warnings, if not the terminal.
  private final @Nullable Consumer<String> listener;

  /// `hungUp` says whether the caller has cancelled.
  public Terminal(InputStream in, OutputStream out, OutputStream err, BooleanSupplier hungUp) {
    this.hungUp = hungUp;
    this.in = in;
    this.out = new PrintStream(out, false, UTF_8);
    this.err = new PrintStream(err, false, UTF_8);
    answers = new BufferedReader(new InputStreamReader(in, UTF_8));
    listener = null;
  }

  private Terminal(Terminal shared, Consumer<String> listener) {
    in = shared.in;
    out = shared.out;
    err = shared.err;
    answers = shared.answers;
    hungUp = shared.hungUp;
    this.listener = listener;
  }

  Terminal withWarnings(Consumer<String> other) {
    return new Terminal(this, other);
  }

  /// Whether a command such as a chat shows the warnings, and so has the input too.
  boolean isTakenOver() {
    return listener != null;
  }

  void warn(String text) {
    if (listener != null) {
      listener.accept(text);
    } else {
      tell("warning", text);
    }
  }

  boolean hasHungUp() {
    return hungUp.getAsBoolean();
  }

  Streams streams() {
    return new Streams(in, out, err);
  }

  InputStream in() {
    return in;
  }

  /// Returns the exit code: 1 if the result did not arrive, as on a full disk.
  int print(String text) {
    if (!text.isEmpty()) {
      out.writeBytes((Text.inert(text) + "\n").getBytes(UTF_8));
    }
    return out.checkError() ? 1 : 0;
  }

  void tell(String label, String text) {
    err.print(label + ": " + Text.oneLine(text) + "\n");
    err.flush();
  }

  Optional<String> ask(String question) {
    err.print(Text.oneLine(question));
    err.flush();
    try {
      return Optional.ofNullable(answers.readLine());
    } catch (IOException e) {
      throw UserError.cannot("read", "the answer", e);
    }
  }

  /// Reports `error`, and returns its exit code.
  int fail(UserError error, Arguments arguments, Data data) {
    String message = arguments.withoutKeys(error.getMessage());
    List<String> hints = error.hints().stream().map(arguments::withoutKeys).toList();
    tell("error", message);
    hints.forEach(hint -> tell("hint", hint));
    if (arguments.has("--verbose")) {
      var trace = new StringWriter();
      error.printStackTrace(new PrintWriter(trace));
      err.print(Text.inert(arguments.withoutKeys(trace.toString()).replace("\t", "    ")));
      err.flush();
    }
    if (arguments.format() != Format.TEXT) {
      var result = new LinkedHashMap<String, Object>();
      result.put("error", new Failure(error.kind(), message, hints));
      result.putAll(error.details());
      var _ = print(data.render(result, arguments.format()));
    }
    return error.kind().exitCode();
  }

  record Failure(UserError.Kind kind, String message, List<String> hints) {}
}
