package z3ed.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Invocation;

/// Keeps a key out of text, and prints what crosses the wire for a user who debugs.
final class Trace {
  /// A shorter key is a stand-in for a server that wants none, and may be an everyday word.
  private static final int SHORTEST_KEY = 8;

  private static final Pattern PICTURE = Pattern.compile("([\\w+/]{40})[\\w+/]{400,}+=*");

  private final String key;
  private final @Nullable OutputStream err;

  Trace(Call call, String key) {
    this.key = key;
    boolean wanted = HttpSettings.DEBUG.flag(call);
    err = wanted && call instanceof Invocation caller ? caller.streams().err() : null;
  }

  String scrub(String text) {
    return key.length() < SHORTEST_KEY ? text : text.replace(key, "[key]");
  }

  void print(String direction, String text) {
    if (err == null || text.isEmpty()) {
      return;
    }
    String line = Text.oneLine(PICTURE.matcher(scrub(text)).replaceAll("$1..."));
    try {
      err.write("debug: %s %s\n".formatted(direction, line).getBytes(UTF_8));
      err.flush();
    } catch (IOException _) {
      throw UserError.cancelled(null);
    }
  }
}
