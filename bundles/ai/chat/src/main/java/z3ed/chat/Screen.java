package z3ed.chat;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.chat.api.Audience;
import z3ed.chat.api.LiveChat;
import z3ed.chat.api.Remark;

/// The full-screen chat without its terminal: keys and remarks go in, and frames and the user's
/// lines come out.
final class Screen implements Audience {
  private static final String SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
  private static final int WHEEL = 3;

  private final Scrollback scrollback = new Scrollback();
  private final Editor editor;
  private final @Nullable Vi vi;
  private LiveChat.Status status;
  private @Nullable Editor search;

  /// The slash command that a key asked for, until the person says yes or no.
  private @Nullable Slash proposed;

  /// The line that is being worked on.
  private @Nullable String running;

  private Instant started = Instant.EPOCH;
  private boolean cancelling;
  private boolean quit;
  private String notice = "";
  private String previous = "";

  Screen(LiveChat.Status status, boolean viKeys, List<String> history) {
    this.status = status;
    editor = new Editor(history);
    vi = viKeys ? new Vi(editor) : null;
  }

  @Override
  public void piece(String text) {
    scrollback.piece(text);
  }

  @Override
  public void hear(Remark remark) {
    scrollback.add(remark);
  }

  /// The work on a line has ended.
  void rest(LiveChat.Status now) {
    if (running != null && Slash.isOne(running)) {
      scrollback.showLast();
    }
    status = now;
    running = null;
    cancelling = false;
    notice = "";
  }

  boolean isCancelling() {
    return cancelling;
  }

  boolean hasQuit() {
    return quit;
  }

  /// Returns the line to work on, if this press sends one.
  Optional<String> press(Press given) {
    if (given.is("")) {
      return Optional.empty();
    }
    boolean alt = vi == null && previous.equals("meta") && given.is(Press.TYPED);
    Press press =
        alt
            ? Press.of("alt-" + given.text())
            : vi != null && given.is("meta") ? Press.of("escape") : given;
    boolean idle = running == null;
    notice = "";
    String before = previous;
    previous = press.label();
    if (!scroll(press.name())) {
      if (proposed != null) {
        confirm(proposed, press);
      } else if (search != null) {
        search(search, press);
      } else {
        compose(press, before);
      }
    }
    return idle ? Optional.ofNullable(running) : Optional.empty();
  }

  private boolean scroll(String key) {
    switch (key) {
      case "page-up" -> scrollback.page(-1);
      case "page-down" -> scrollback.page(1);
      case "wheel-up" -> scrollback.scroll(-WHEEL);
      case "wheel-down" -> scrollback.scroll(WHEEL);
      case "top" -> scrollback.scrollTo(0);
      case "bottom" -> scrollback.follow();
      case "ctrl-o" -> scrollback.toggleDetails();
      default -> {
        return false;
      }
    }
    return true;
  }

  private void confirm(Slash slash, Press press) {
    proposed = null;
    if (press.label().equalsIgnoreCase("y")) {
      run(slash.word());
    }
  }

  private void search(Editor query, Press press) {
    switch (press.name()) {
      case "escape", "ctrl-c" -> {
        search = null;
        scrollback.seek("");
      }
      case "enter" -> search = null;
      case "up", "ctrl-f" -> scrollback.step(-1);
      case "down" -> scrollback.step(1);
      case "newline" -> {}
      default -> {
        query.insert(Text.oneLine(press.text()));
        query.press(press.name());
        scrollback.seek(query.text());
      }
    }
  }

  private void compose(Press press, String before) {
    boolean normal = vi != null && vi.isNormal();
    switch (press.name()) {
      case "enter" -> submit();
      case "ctrl-c" -> interrupt(before.equals("ctrl-c"));
      case "ctrl-f" -> search = new Editor(List.of());
      case "ctrl-r" -> decide(Slash.DIFF);
      case "ctrl-s" -> decide(Slash.ACCEPT);
      case "ctrl-x" -> decide(Slash.REJECT);
      case "tab" ->
          completions().stream()
              .findFirst()
              .ifPresent(slash -> editor.replace(0, editor.text().length(), slash.word() + " "));
      case "escape" -> {
        if (vi != null && (!normal || vi.isPending())) {
          vi.escape();
        } else {
          scrollback.seek("");
          scrollback.follow();
        }
      }
      case Press.PASTED -> {
        editor.mark();
        insert(press.text());
      }
      default -> {
        if (vi != null && normal) {
          browse(vi, press, before);
        } else if (press.is(Press.TYPED)) {
          insert(press.text());
        } else if (press.is("ctrl-d") && editor.text().isEmpty()) {
          quit = true;
        } else {
          editor.press(press.name());
        }
      }
    }
  }

  /// vi's keys for reading. The others edit.
  private void browse(Vi keys, Press press, String before) {
    switch (keys.isPending() ? "" : press.label()) {
      case "/", "?" -> search = new Editor(List.of());
      case "n" -> scrollback.step(-1);
      case "N" -> scrollback.step(1);
      case "ctrl-u" -> scrollback.page(-0.5);
      case "ctrl-d" -> scrollback.page(0.5);
      case "ctrl-y" -> scrollback.scroll(-1);
      case "ctrl-e" -> scrollback.scroll(1);
      case "G" -> scrollback.follow();
      case "g" -> {
        if (before.equals("g")) {
          scrollback.scrollTo(0);
        }
      }
      default -> keys.press(press);
    }
  }

  private void insert(String text) {
    if (editor.text().length() + text.length() > OpenChat.LONGEST_MESSAGE) {
      notice = "Not added: " + OpenChat.tooLong().getMessage() + ".";
    } else {
      editor.insert(text);
    }
  }

  private void interrupt(boolean again) {
    if (running != null) {
      // A slash command may be writing the ROM, and is soon done.
      cancelling = !Slash.isOne(running);
      previous = "";
    } else if (!editor.text().isEmpty()) {
      editor.cut(0, editor.text().length());
      previous = "";
    } else {
      quit = again;
      notice = "Press Ctrl-C again to leave.";
    }
  }

  private boolean isFree() {
    if (running != null) {
      notice = "Wait for the reply, or cancel it with Ctrl-C.";
    }
    return running == null;
  }

  private void decide(Slash slash) {
    if (!isFree()) {
      return;
    } else if (status.proposal() == null) {
      notice = "There is no proposal yet.";
    } else if (slash.writes()) {
      proposed = slash;
    } else {
      run(slash.word());
    }
  }

  private void submit() {
    if (Slash.quits(editor.text().strip())) {
      quit = true;
    } else if (!editor.text().isBlank() && isFree()) {
      String line = editor.take();
      if (vi != null) {
        vi.insertAt(0);
      }
      if (line.equalsIgnoreCase(Slash.HELP.word())) {
        String keys = Text.resource(Screen.class, "keys.txt").stripTrailing();
        hear(new Remark(Remark.Kind.OUTPUT, Slash.help() + "\n\n" + keys));
        scrollback.showLast();
      } else {
        run(line);
      }
    }
  }

  private void run(String line) {
    running = line;
    started = Instant.now();
    scrollback.seek("");
    scrollback.follow();
  }

  private List<Slash> completions() {
    String typed = editor.text();
    return Stream.of(Slash.values())
        .filter(slash -> !typed.isEmpty() && slash.word().startsWith(typed))
        .toList();
  }

  /// As the window shrinks, the title goes first, then the hints and the rule, and the input last.
  Frame draw(int width, int height) {
    Frame input = input(width, Math.max(1, height / 3));
    var rows = new ArrayList<AttributedString>();
    if (height >= 8) {
      rows.add(Panels.title(status, width));
    }
    boolean ruled = height >= 4;
    boolean hinted = height >= 6;
    int room = height - rows.size() - input.rows().size() - (ruled ? 1 : 0) - (hinted ? 1 : 0);
    int end = rows.size() + room;
    rows.addAll(scrollback.view(width - 1, room));
    if (scrollback.isEmpty()) {
      rows.addAll(Panels.welcome(status, width - 1).stream().limit(room).toList());
    }
    rows.addAll(Collections.nCopies(end - rows.size(), AttributedString.EMPTY));
    if (ruled) {
      rows.add(rule(width));
    }
    int cursorRow = rows.size() + input.row();
    rows.addAll(input.rows());
    if (hinted) {
      rows.add(Cells.shorten(hints(), width));
    }
    return new Frame(
        rows.stream().map(row -> Cells.clip(row, width)).toList(),
        cursorRow,
        Math.min(width - 1, input.column()));
  }

  /// The line over the input, which says what is going on.
  private AttributedString rule(int width) {
    var parts = new ArrayList<AttributedString>();
    BiConsumer<String, AttributedStyle> say =
        (text, style) ->
            parts.add(Look.join(Look.of("── ", Look.FAINT), Look.of(text + " ", style)));
    if (running != null) {
      Duration taken = Duration.between(started, Instant.now());
      char turning = SPINNER.charAt(Math.floorMod(taken.toMillis() / 80, SPINNER.length()));
      say.accept(
          turning + (cancelling ? " Cancelling" : " Working " + taken.toSeconds() + "s"),
          Look.ACCENT);
    } else if (status.asking()) {
      say.accept("The model waits for your answer", Look.NOTICE);
    }
    if (scrollback.rowsBelow() > 0) {
      say.accept("↓ " + scrollback.rowsBelow() + " more", Look.NOTICE);
    }
    if (status.proposal() != null) {
      say.accept("◆ " + Text.oneLine(status.proposal()) + " is pending", Look.GOOD);
    }
    if (status.pictures() > 0 && running == null) {
      say.accept(Numbers.count(status.pictures(), "picture") + " attached", Look.VALUE);
    }
    parts.add(Look.of("─".repeat(width), Look.FAINT));
    return AttributedString.join(AttributedString.EMPTY, parts);
  }

  private AttributedString hints() {
    List<Slash> completions = completions();
    String mode = vi == null ? "" : vi.isNormal() ? "NORMAL  " : "INSERT  ";
    String text;
    if (!notice.isEmpty()) {
      return Look.of("  " + notice, Look.NOTICE);
    } else if (proposed != null) {
      text = "y does it · any other key goes back";
    } else if (search != null) {
      text =
          (scrollback.progress() + " · ↑↓ other matches · Enter stay here · Esc close")
              .replaceFirst("^ · ", "");
    } else if (completions.size() == 1) {
      text = completions.getFirst().synopsis() + "  " + completions.getFirst().description();
    } else if (!completions.isEmpty()) {
      text = completions.stream().map(Slash::word).collect(joining("  "));
    } else if (running != null) {
      text = "^C cancel · ^O tool details · PgUp scroll";
    } else if (status.proposal() != null) {
      text = "^R review · ^S accept · ^X reject · /help";
    } else {
      text = "Enter send · ^J new line · ^F find · /help · ^D leave";
    }
    return Look.join(Look.of("  " + mode, Look.STRONG), Look.of(text, Look.FAINT));
  }

  private Frame input(int width, int most) {
    if (proposed != null) {
      String question =
          proposed == Slash.ACCEPT
              ? "Accept, and write it into %s? [y/N] ".formatted(Panels.romName(status))
              : "Reject the proposal? [y/N] ";
      return new Frame(List.of(Look.of(question, Look.NOTICE.bold())), 0, Cells.width(question));
    }
    return search != null
        ? Panels.input("Find: ", search, width, most)
        : Panels.input("❯ ", editor, width, most);
  }
}
