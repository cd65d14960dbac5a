package z3ed.chat;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.impl.ffm.FfmTerminalProvider;
import org.jline.terminal.spi.SystemStream;
import org.jline.utils.Signals;

/// The process's terminal, taken over for a full screen until it is closed.
final class Tty implements AutoCloseable {
  /// The other screen, no wrapping at the edge, marked pastes, and the mouse wheel.
  private static final String ENTER = "\033[?1049h\033[?7l\033[?2004h\033[?1000h\033[?1006h";

  private static final String LEAVE =
      "\033[?1006l\033[?1000l\033[?2004l\033[?7h\033[0m\033[?25h\033[?1049l";

  private final Terminal terminal;
  private final Attributes usual;
  private final boolean coloured;
  private final Map<String, Object> handlers = new HashMap<>();
  private final Thread lastResort = new Thread(this::restore);
  private volatile boolean signalled;
  private boolean restored;
  private List<String> shown = List.of();
  private Size size = Size.of(0, 0);

  static boolean isAtInput() {
    return new FfmTerminalProvider().isSystemStream(SystemStream.Input);
  }

  /// Whether there is a terminal that can show a full screen.
  static boolean isThere(Map<String, String> env) {
    // Windows Terminal sets a variable of its own in place of TERM.
    return !env.getOrDefault("TERM", env.getOrDefault("WT_SESSION", "")).matches("|dumb")
        && isAtInput()
        && new FfmTerminalProvider().isSystemStream(SystemStream.Output);
  }

  Tty(Map<String, String> env) throws IOException {
    coloured = env.getOrDefault("NO_COLOR", "").isEmpty();
    // Only ANSI sequences are sent, so a terminal needs no entry in the system's database.
    terminal =
        TerminalBuilder.builder()
            .classLoader(Tty.class.getClassLoader())
            .provider("ffm")
            .system(true)
            .dumb(false)
            .type("xterm")
            .encoding(UTF_8)
            .stdinEncoding(UTF_8)
            .stdoutEncoding(UTF_8)
            .nativeSignals(false)
            .graphemeCluster(false)
            .build();
    usual = terminal.getAttributes();
    Runtime.getRuntime().addShutdownHook(lastResort);
    for (String signal : List.of("TERM", "HUP", "INT")) {
      handlers.put(signal, Signals.register(signal, () -> signalled = true));
    }
    var _ = terminal.enterRawMode();
    Attributes raw = terminal.getAttributes();
    raw.setLocalFlag(Attributes.LocalFlag.ISIG, false);
    terminal.setAttributes(raw);
    write(ENTER);
  }

  /// Whether the process has been told to end.
  boolean isSignalled() {
    return signalled;
  }

  /// As [Keyboard.Source#read].
  int read(int millis) {
    try {
      return terminal.reader().read(millis);
    } catch (IOException | IOError _) {
      return Keyboard.END;
    }
  }

  /// Whether the window's size has changed since this was last asked.
  boolean resized() {
    Size now = terminal.getSize();
    if (now.equals(size)) {
      return false;
    }
    size = now;
    shown = List.of();
    return true;
  }

  /// A serial line tells no size.
  int width() {
    return size.getColumns() > 0 ? size.getColumns() : 80;
  }

  int height() {
    return size.getRows() > 0 ? size.getRows() : 24;
  }

  /// Draws all again next time.
  void forget() {
    shown = List.of();
  }

  /// Sends the rows that have changed, each to its own place, so that a character whose width the
  /// terminal sees otherwise disturbs no other row.
  void show(Frame frame) {
    List<String> rows = frame.rows().stream().map(row -> Look.ansi(row, coloured)).toList();
    var out = new StringBuilder("\033[?25l");
    for (int i = 0; i < rows.size(); i++) {
      if (i >= shown.size() || !rows.get(i).equals(shown.get(i))) {
        out.append("\033[").append(i + 1).append(";1H\033[2K").append(rows.get(i));
      }
    }
    shown = rows;
    write(out + "\033[" + (frame.row() + 1) + ";" + (frame.column() + 1) + "H\033[?25h");
  }

  private synchronized void write(String text) {
    if (!restored) {
      terminal.writer().append(text).flush();
    }
  }

  private synchronized void restore() {
    if (!restored) {
      try (terminal) {
        write(LEAVE);
        terminal.setAttributes(usual);
      } catch (IOException | UncheckedIOException | IOError _) {
        // It has hung up, so there is nothing left to restore.
      }
      restored = true;
    }
  }

  @Override
  public void close() {
    restore();
    handlers.forEach(Signals::unregister);
    var _ = Runtime.getRuntime().removeShutdownHook(lastResort);
  }
}
