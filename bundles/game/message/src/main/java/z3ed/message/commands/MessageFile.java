package z3ed.message.commands;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.SortedMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.rom.Key;
import z3ed.message.Message;
import z3ed.message.Script;

/// Messages as plain text, a line of the box to a line of the file. The game has no `@` and no `#`,
/// so neither needs escaping.
final class MessageFile {
  private static final String PREFACE =
      """
      # Messages. `z3ed message import` reads this back, and leaves alone any that are not here.
      # @N starts message N. [2] and [3] start those lines of the box, [K] waits for a button,
      # [V] scrolls and [L] is the hero's name. A line without such a code gets the one it needs.
      """;

  private static final Pattern HEADING = Pattern.compile("\\h*@\\h*([^#]*+)(#.*)?");
  private static final Pattern COMMENT = Pattern.compile("\\h*+#(?!\\d).*");

  private MessageFile() {}

  static Bytes write(SortedMap<Key<Message>, Message> messages, Names names) {
    var file = new StringBuilder(PREFACE);
    messages.forEach((key, message) -> {
      file.append("\n@").append(Numbers.hex(key.id(), 3));
      names
          .of("message", key.id())
          .ifPresent(name -> file.append("  # ").append(Text.oneLine(name)));
      file.append('\n');
      for (Script line : message.text().lines()) {
        String text = line.toString();
        // Editors drop a space at the end of a line.
        file.append(text.endsWith(" ") ? text.substring(0, text.length() - 1) + "[ ]" : text);
        file.append('\n');
      }
    });
    return Bytes.utf8(file.toString());
  }

  static void read(String file, Revision revision) {
    Integer id = null;
    boolean reported = false;
    var lines = new ArrayList<Typed.Line>();
    int number = 0;
    for (Iterator<String> all = file.lines().iterator(); all.hasNext(); ) {
      String line = all.next().stripTrailing();
      number++;
      Matcher heading = HEADING.matcher(line);
      boolean comment = COMMENT.matcher(line).matches();
      if (heading.matches()) {
        finish(id, lines, revision);
        id = id(heading.group(1).strip(), number, revision);
        reported = true;
      } else if (id != null && !comment) {
        lines.add(new Typed.Line(number, line));
      } else if (!line.isEmpty() && !comment && !reported) {
        revision.fault(
            null, "line %d: text must follow a heading, such as @0x01F".formatted(number));
        reported = true;
      }
    }
    finish(id, lines, revision);
    if (!reported) {
      revision.fault(null, "the file holds no message; each starts with a line such as @0x01F");
    }
  }

  private static @Nullable Integer id(String text, int line, Revision revision) {
    try {
      return Numbers.within("a message's number", Numbers.typed(text), 0, 0xFFFF);
    } catch (UserError e) {
      revision.fault(null, "line %d: %s".formatted(line, e.getMessage()));
      return null;
    }
  }

  private static void finish(@Nullable Integer id, List<Typed.Line> lines, Revision revision) {
    if (id != null) {
      revision.add(new Typed(id, List.copyOf(lines)));
    }
    lines.clear();
  }
}
